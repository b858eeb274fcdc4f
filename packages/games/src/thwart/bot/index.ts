import { NO_CARD, READY, type Bot, type Card, type SeatView } from '@facedown/engine';
import { mostAdditions, withAllAdditions } from '../additions.ts';
import { isWild, spend } from '../cards.ts';
import { discardable, refusal } from '../moves.ts';
import { progressToward } from '../solver/solve.ts';
import { NO_PLAY, proposeLayDown } from '../staging.ts';
import type { Move, Thwart } from '../state.ts';

/** The cards that the contract lacks, or once it is down, the cards that fit nowhere. */
function trouble({ shared, own }: SeatView<Thwart>, hand: readonly Card[]): number {
  if (own.contract !== '') return progressToward(hand, own.contract).missing;
  return hand.length - mostAdditions({ hand, groups: shared.groups }).length;
}

function best(view: SeatView<Thwart>): Move {
  const { shared, own } = view;
  if (shared.phase === 'between') return READY;
  if (shared.phase === 'draw') {
    const allowed = trouble(view, own.hand) - (own.contract === '' ? 0 : 1);
    const helps = shared.discard !== NO_CARD && trouble(view, [...own.hand, shared.discard]) <= allowed;
    const stock: Move = { type: 'draw', from: 'stock' };
    return helps || refusal(view, stock) ? { type: 'draw', from: 'discard' } : stock;
  }
  const play = withAllAdditions(view, proposeLayDown(view) ?? NO_PLAY);
  if (shared.phase === 'play' && (play.groups.length > 0 || play.additions.length === own.hand.length))
    return play;
  const cost = (card: Card): number => trouble(view, spend(own.hand, [card])) + (isWild(card) ? 1 : 0);
  return { type: 'discard', card: discardable(view).reduce((a, b) => (cost(b) < cost(a) ? b : a)) };
}

export const bot: Bot<Thwart, null> = {
  blank: null,
  observe: () => null,
  choose: ({ view }) => best(view),
  advise: ({ view }) => ({ move: best(view), reason: 'least-useful', cost: 0 }),
};
