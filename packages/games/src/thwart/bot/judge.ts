import { NO_CARD, READY, type Card, type Knowledge, type SeatView } from '@facedown/engine';
import { endsFor } from '../groups.ts';
import { discardable, refusal } from '../moves.ts';
import type { Move, Thwart } from '../state.ts';
import { outlookByCount, spareFor } from './count.ts';
import { dangerOf } from './danger.ts';
import { type Memory } from './memory.ts';
import { outlookOf, type Outlook } from './outlook.ts';
import type { Reason } from './reasons.ts';
import { bestLayDown, deadAfter, shed, type Shedding } from './shedding.ts';
import type { Style } from './style.ts';
import { unseenBy } from './unseen.ts';

/** A move, and about how many turns it loses. Only the differences between one decision's costs mean anything. */
export interface Option {
  readonly move: Move;
  readonly reason: Reason;
  readonly cost: number;
}

type Known = Knowledge<Thwart, Memory>;

/** About how long it takes to be rid of one dead card. */
export const DEAD_CARD = 3;
/** What it costs to pass up a lay-down that should be made, or the end of the hand. */
const CARD_AT_RISK = 10;
/** What a card from the stock saves on average. */
const FRESH_CARD = 0.6;
/** How much a turn to go out counts beside a turn to lay down, while a rival can still be caught with their contract unmet. */
const HASTE = 0.6;
const MOST_RIVALS_TO_HOLD = 2;

const STOCK: Move = { type: 'draw', from: 'stock' };
const TAKE: Move = { type: 'draw', from: 'discard' };

function foresee({ view, memory }: Known, hand: readonly Card[], style: Style): Outlook {
  const { shared, own } = view;
  if (!style.countsCards) return outlookByCount(hand, own.contract);
  const canCatch = shared.players.some(({ down }, seat) => !down && seat !== own.seat);
  const unseen = unseenBy(view, memory);
  return outlookOf(hand, {
    contract: own.contract,
    table: shared.groups,
    unseen,
    haste: canCatch ? HASTE : 0,
  });
}

function sheddingOf(view: SeatView<Thwart>, hand: readonly Card[], style: Style): Shedding | undefined {
  if (view.own.contract === '') return shed({ hand, groups: view.shared.groups });
  return bestLayDown({ ...view, own: { ...view.own, hand } }, style.layDowns);
}

/** Whether a card fits a group on the table, and brings the contract no nearer. */
function isOnlyAnAddition({ shared, own }: SeatView<Thwart>, card: Card): boolean {
  return (
    shared.groups.some((group) => endsFor(group, card).length > 0) &&
    spareFor([...own.hand, card], own.contract).length > spareFor(own.hand, own.contract).length
  );
}

/** The turns that the top discard saves beyond what a card from the stock would. */
function gainFromTaking(known: Known, top: Card, style: Style): [gain: number, Reason] {
  const { view } = known;
  const { hand } = view.own;
  const now = sheddingOf(view, hand, style);
  const then = sheddingOf(view, [...hand, top], style);
  if (now && then) return [DEAD_CARD * (now.dead.length - then.dead.length + 0.5), 'take-to-add'];
  if (then) return [DEAD_CARD, 'take-for-contract'];
  const turnsWithout = foresee(known, [...hand, top], style);
  const best = Math.min(...hand.filter((card) => card !== top).map(turnsWithout));
  const gain = Math.max(-1, turnsWithout(top) - best - FRESH_CARD);
  return [gain, gain > 0 && isOnlyAnAddition(view, top) ? 'take-to-add' : 'take-for-contract'];
}

function draws(known: Known, style: Style): Option[] {
  const { view } = known;
  const fresh: Option = { move: STOCK, reason: 'draw-fresh', cost: 0 };
  if (view.shared.discard === NO_CARD) return [fresh];
  const [gain, reason] = gainFromTaking(known, view.shared.discard, style);
  return [fresh, { move: TAKE, reason, cost: -gain }].filter(({ move }) => !refusal(view, move));
}

function discardsForContract(known: Known, style: Style): Option[] {
  const { view, memory } = known;
  const turnsWithout = foresee(known, view.own.hand, style);
  const cards = discardable(view);
  const least = Math.min(...cards.map(turnsWithout));
  return cards.map((card) => ({
    move: { type: 'discard', card },
    reason: turnsWithout(card) - least > 0.1 ? 'safe-discard' : 'least-useful',
    cost: turnsWithout(card) + dangerOf(card, view, memory, style),
  }));
}

/** Laying down uses up the turn's discard. While nobody is down, a player can often shed dead cards first. */
function holds({ shared }: SeatView<Thwart>, style: Style): boolean {
  const { rules, players, groups, lap } = shared;
  const calm = groups.length === 0 && players.length - 1 <= MOST_RIVALS_TO_HOLD;
  return calm && !rules.discardAfterPlay && lap <= style.holdsUntilLap;
}

/** The ways to end a turn once the contract is met, whether it is down or still in hand. */
function endings({ view, memory }: Known, shedding: Shedding, style: Style): Option[] {
  const { play, dead } = shedding;
  const { shared, own } = view;
  const layingDown = own.contract !== '';
  const canPlay = shared.phase === 'play' && (layingDown || play.additions.length > 0);
  const left = shared.rules.discardAfterPlay ? Math.max(0, dead.length - 1) : dead.length;
  const atRisk = canPlay && (left === 0 || (layingDown && !holds(view, style)));
  const saving = play.additions.length > 0 ? 'save-additions' : 'dead-card';
  const discards = discardable(view).map((card): Option => {
    const stillDead = deadAfter(card, shedding);
    // Whatever the next player gains, it is never worth keeping a dead card for.
    const danger = Math.min(dangerOf(card, view, memory, style), DEAD_CARD / 2 - 0.1);
    return {
      move: { type: 'discard', card },
      reason: layingDown ? 'hold-contract' : saving,
      cost: DEAD_CARD * stillDead + danger + (atRisk ? CARD_AT_RISK : 0),
    };
  });
  if (!canPlay) return discards;
  if (left === 0) return [{ move: play, reason: 'go-out', cost: 0 }, ...discards];
  // Additions that are kept back offer nobody a longer run, and cost nothing: they all go in the last play.
  const move = layingDown && !shared.rules.discardAfterPlay ? { ...play, additions: [] } : play;
  return [{ move, reason: layingDown ? 'lay-down' : 'add-now', cost: DEAD_CARD * left }, ...discards];
}

/** The moves worth considering. There is one for each draw and each discard, and at most one play. */
export function optionsFor(known: Known, style: Style): Option[] {
  const { view } = known;
  if (view.shared.phase === 'between') return [{ move: READY, reason: 'ready', cost: 0 }];
  if (view.shared.phase === 'draw') return draws(known, style);
  const shedding = sheddingOf(view, view.own.hand, style);
  return shedding ? endings(known, shedding, style) : discardsForContract(known, style);
}

export function cheapest(options: readonly Option[]): Option {
  return options.reduce((best, each) => (each.cost < best.cost ? each : best));
}
