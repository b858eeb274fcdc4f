import { at, seatView, verifyRecord, type MatchRecord } from '@facedown/engine';
import { findGame, games } from '@facedown/games';
import type { Visitor } from '../rig/visitor.ts';
import { moveDriverOf } from './games/index.ts';

/** The server's own account of the match whose winner this visitor is looking at. */
export async function recordOf(visitor: Visitor): Promise<MatchRecord> {
  const id = (await visitor.id('replay').getAttribute('href'))?.split('/').at(-1);
  return (await visitor.page.request.get(`api/replays/${id}`)).json();
}

/** The kinds of move that people made in it. */
export function kindsIn(record: MatchRecord): Set<string> {
  const game = findGame(record.game);
  const positions = verifyRecord(games, record);
  const kinds = record.steps.flatMap((step, number) => {
    if (!game || step.by !== 'person') return [];
    const view = seatView(game, at(positions, number).state, step.seat);
    return moveDriverOf(game).kinds({ move: step.move, view, after: at(positions, number + 1) });
  });
  return new Set(kinds);
}
