import { at, viewOf, type Move } from '@facedown/engine';
import { contextOf, settled } from '../../board/context.ts';
import type { Occupant } from '../../board/feed.ts';
import type { GameUi } from '../../board/gameUi.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { FinishedMatch, Mistake } from './review.ts';

export interface ReplayedMatch extends FinishedMatch {
  readonly ui: GameUi;
  readonly occupants: readonly Occupant[];
}

/** What makes a line a question. */
const ASKING = /^(?:¿|هل )|\s*[?؟.]$|吗?[？。]$/gu;

/** A move in the words that would have confirmed it. They name places, and no card that its player could not see. */
export function describeMove(
  { game, ui, positions, occupants }: ReplayedMatch,
  { step, seat }: Pick<Mistake, 'step' | 'seat'>,
  move: Move,
): string {
  const position = at(positions, step);
  const { waiting, result } = position;
  const frame = { match: 0, step, waiting, result, view: viewOf(game, position.state, seat), events: [] };
  const table = contextOf(frame, settled(ui, ui.blank, frame), { game, occupants, large: false, live: true });
  const line = ui.question(table, move).replace(ASKING, '').replaceAll('\n', ' ');
  return move.type === 'guess' ? spoken('replay').guess({ claim: line }) : line;
}
