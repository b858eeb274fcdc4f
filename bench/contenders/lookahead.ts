import { at, type Bot, type Card, type Knowledge } from '../../packages/engine/src/index.ts';
import { cardInReach, cheapest } from '../../packages/games/src/golf/bot/appraisal.ts';
import { SAMPLES } from '../../packages/games/src/golf/bot/columns.ts';
import { Grids } from '../../packages/games/src/golf/bot/grid.ts';
import { bot } from '../../packages/games/src/golf/bot/index.ts';
import type { Memory } from '../../packages/games/src/golf/bot/memory.ts';
import { asChances, countCards, expectation } from '../../packages/games/src/golf/bot/odds.ts';
import { lineWorth } from '../../packages/games/src/golf/bot/worth.ts';
import { golf6, type Golf } from '../../packages/games/src/golf/index.ts';

function choose({ view, memory }: Knowledge<Golf, Memory>): Golf['move'] {
  const { phase, players, rules } = view.shared;
  if (phase !== 'draw' && view.own.held === '') return at([...golf6.legalMoves(view)], 0);
  const { grid } = at(players, view.own.seat);
  const odds = countCards(view, memory);
  const grids = new Grids(rules);
  const { asItStands } = lineWorth(rules, odds, [], grids);
  const placing = (card: Card) =>
    cheapest([
      { move: { type: 'discard' }, points: grids.total(asItStands, grids.of(grid)) },
      ...grid.map((_, slot) => ({
        move: { type: 'swap' as const, slot },
        points: grids.total(asItStands, grids.of(grid.with(slot, card))),
      })),
    ]);
  const best = placing(cardInReach(view));
  if (phase !== 'draw') return best.move;
  const drawing = expectation(asChances(odds.unseen), (kind) => placing(at(SAMPLES, kind)).points);
  return { type: 'draw', from: best.points <= drawing ? 'discard' : 'stock' };
}

/**
 * The method behind the public mark, written here from its description: it counts cards, and makes the move after
 * which its grid is expected to score least as it stands. If it scores near the mark, our copy of the setting is fair.
 */
export const lookahead: Bot<Golf, Memory> = { ...bot, choose };
