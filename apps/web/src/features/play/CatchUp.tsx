import type { GameUi } from '../../board/gameUi.ts';
import { usePart } from '../../shared/browser/upgrade.ts';
import { withMessages } from '../../shared/words/locale.ts';
import type { InRoom } from '../room/room.ts';
import { seenAt } from './seen.ts';

/** Shows someone who returns to a relaxed table what they missed. It belongs over the lobby as well as the match. */
export function CatchUp({ room, ui }: InRoom & { readonly ui: GameUi | undefined }) {
  const returned = seenAt(room.remote).returned.value;
  const part = usePart(String(!!returned), async () =>
    returned ? withMessages(['missed'], import('./MissedSheet.tsx')) : undefined,
  );
  if (!returned) return null;
  return (
    <div data-catching-up>{part && ui && <part.MissedSheet room={room} ui={ui} seen={returned.seen} />}</div>
  );
}
