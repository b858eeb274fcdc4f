import type { GameUi } from '../../board/gameUi.ts';
import { sheetOnDemand } from '../room/onDemand.tsx';
import type { Room } from '../room/room.ts';
import { claimsToAnswer, obstacleToClaim } from './claims.ts';
import { absentees, canDeal, obstacle } from './obstacle.ts';

const DealSheet = sheetOnDemand(['sheets'], async () => (await import('./DealSheet.tsx')).DealSheet);

/**
 * Deals a match or a rematch, after asking about anyone who is away. If the company does not fit the game, the lobby
 * says why.
 */
export async function startMatch(room: Room, ui?: GameUi): Promise<void> {
  // Once dealt in under their new name, they could not have their place until the match was over.
  const claim = claimsToAnswer(room).find((each) => !obstacleToClaim(room, each));
  if (claim) room.claim.value = { ...claim, beforeDeal: true };
  else if (!canDeal(room)) {
    if (room.now.phase === 'lobby') room.toast('refusal', obstacle(room, ui));
    else await room.send({ type: 'chooseGame', game: room.now.table.game });
  } else if (absentees(room).length > 0) room.showForGame(<DealSheet room={room} ui={ui} />);
  else await room.send({ type: 'start' });
}
