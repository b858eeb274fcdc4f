import { sheetOnDemand } from '../room/onDemand.tsx';
import type { Room } from '../room/room.ts';

const MemberSheet = sheetOnDemand(
  ['sheets'],
  async () => (await import('./MemberControls.tsx')).MemberControls,
);

/** Opens all that this person may do about a member. */
export function showMember(room: Room, id: number): void {
  room.show(<MemberSheet room={room} id={id} />);
}
