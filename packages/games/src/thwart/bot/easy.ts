import { at, NO_CARD, pick, READY, type Card, type Rng, type SeatView } from '@facedown/engine';
import { isWild } from '../cards.ts';
import { needOf } from '../groups.ts';
import { discardable, refusal } from '../moves.ts';
import type { Move, Thwart } from '../state.ts';
import { spareFor } from './count.ts';
import { bestLayDown, shed } from './shedding.ts';

/** One time in this many it overlooks a useful discard, forgets its plan, and adds cards that it should save. */
const OVERLOOKS = 2;
const FORGETS = 8;
const ADDS_EARLY = 3;

/** The cards that play no part in the nearest way to meet the contract, or once that is down, that fit nowhere. */
function spareCards({ shared, own }: SeatView<Thwart>, hand: readonly Card[]): readonly Card[] {
  return own.contract === '' ? shed({ hand, groups: shared.groups }).dead : spareFor(hand, own.contract);
}

function draw(view: SeatView<Thwart>, rng: Rng): Move {
  const { shared, own } = view;
  const stock: Move = { type: 'draw', from: 'stock' };
  if (shared.discard === NO_CARD) return stock;
  const helps = spareCards(view, [...own.hand, shared.discard]).length <= spareCards(view, own.hand).length;
  return (helps && rng.int(OVERLOOKS) > 0) || refusal(view, stock)
    ? { type: 'draw', from: 'discard' }
    : stock;
}

/** A newcomer: it follows one plan at a time, remembers nothing and never looks at what others collect. */
export function chooseEasily(view: SeatView<Thwart>, rng: Rng): Move {
  const { shared, own } = view;
  if (shared.phase === 'between') return READY;
  if (shared.phase === 'draw') return draw(view, rng);
  if (shared.phase === 'play' && own.contract !== '') {
    const layDown = bestLayDown(view, 1);
    if (layDown) return layDown.play;
  } else if (shared.phase === 'play') {
    const { play, dead } = shed({ hand: own.hand, groups: shared.groups });
    if (play.additions.length > 0 && (dead.length === 0 || shared.rules.discardAfterPlay)) return play;
    // Not to runs, though: they fill up, and can leave nobody a way out.
    const additions = play.additions.filter(({ group }) => needOf(at(shared.groups, group)).kind !== 'run');
    if (additions.length > 0 && rng.int(ADDS_EARLY) === 0) return { ...play, additions };
  }
  const allowed = discardable(view);
  const naturals = allowed.filter((card) => !isWild(card));
  const forgets = own.contract !== '' && rng.int(FORGETS) === 0;
  const spare = forgets ? [] : spareCards(view, own.hand).filter((card) => naturals.includes(card));
  return { type: 'discard', card: pick([spare, naturals].find(({ length }) => length > 0) ?? allowed, rng) };
}
