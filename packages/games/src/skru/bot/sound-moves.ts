// The moves that the coach may advise: those that have a true reason, and that no other move plainly beats.
import {
  allSeats,
  at,
  HIDDEN,
  NOBODY,
  quickRng,
  sum,
  type Knowledge,
  type Rng,
  type Seat,
} from '@facedown/engine';
import { powerOf, usesOf, type Card, type Power } from '../cards.ts';
import type { Move } from '../moves.ts';
import { isShielded } from '../reading.ts';
import type { Place } from '../schema.ts';
import { scoreTotals } from '../score.ts';
import type { Skru } from '../state.ts';
import { isMatch, knownCost, shouldKeepLastCard } from './estimates.ts';
import type { Memory } from './memory.ts';
import { isProbablyLower, meanOf, oddsOf, type Odds } from './odds.ts';
import { mayPing } from './powers.ts';
import type { Reason } from './reason.ts';
import {
  isOpenOpponent,
  isOpponent,
  mayCall,
  randomDeal,
  simulatedRoundOf,
  unseenCards,
  type SimulatedRound,
} from './simulated-round.ts';
import { totalOf, UNSEEN, type Slot } from './slots.ts';

export interface SoundMove {
  readonly move: Move;
  readonly reason: Reason;
}

/** A move that changes only the player's own hand, and the points that it should save. */
interface Saving extends SoundMove {
  readonly saves: number;
}

/** A card on the table, as the player can judge it. */
interface Judged extends Place {
  readonly card: Slot;
  readonly isKnown: boolean;
  readonly odds: Odds;
  /** Its points, or their mean if it is unseen. The player's own thief counts less while it may steal. */
  readonly cost: number;
}

interface Position {
  readonly round: SimulatedRound;
  readonly unseen: readonly Slot[];
  /** Each seat's cards, the lowest first. */
  readonly hands: readonly (readonly Judged[])[];
  readonly mine: readonly Judged[];
  readonly worst: Judged;
  readonly isLastTurn: boolean;
}

/** In points: the most that it can be worth to see a card, and to draw over and above the card that comes. */
const MOST_WORTH = { look: 4, draw: 4, lastDraw: 2 };
/** No higher card is worth keeping for the sake of knowing it. */
const HIGHEST_WORTH_KNOWING = 10;
/** A hand is probably the lowest if it is so in this share of this many deals: enough over a half to cover their luck. */
const AHEAD = { share: 0.6, deals: 200 };

function positionOf(knowledge: Knowledge<Skru, Memory>): Position {
  const round = simulatedRoundOf(knowledge);
  const unseen = unseenCards(knowledge);
  const judge = (card: Slot, seat: Seat, slot: number): Judged => {
    const odds = oddsOf(card, unseen);
    const isKnown = card.card !== HIDDEN;
    const cost = isKnown && seat === round.active ? knownCost(round, card) : meanOf(odds);
    return { seat, slot, card, isKnown, odds, cost };
  };
  const hands = round.hands.map((hand, seat) =>
    hand.flatMap((card, slot) => (card ? judge(card, seat, slot) : [])).toSorted((a, b) => a.cost - b.cost),
  );
  const mine = at(hands, round.active);
  const worst = at(mine, mine.length - 1);
  return { round, unseen, hands, mine, worst, isLastTurn: round.caller !== NOBODY };
}

/** The highest card that the player knows, and the unseen one that looks highest. */
function replaceable({ mine }: Position): Judged[] {
  return [true, false].flatMap((isKnown) => mine.findLast((card) => card.isKnown === isKnown) ?? []);
}

/** With no turn to follow, nothing makes up for a smaller saving. */
function bestIfLast({ isLastTurn }: Position, savings: readonly Saving[]): Saving[] {
  const ranked = savings.toSorted((a, b) => b.saves - a.saves);
  return isLastTurn ? ranked.filter(({ saves }) => saves === at(ranked, 0).saves) : ranked;
}

function takes(position: Position): Saving[] {
  const { centre } = position.round;
  return replaceable(position)
    .filter(({ odds, cost }) => centre.points < cost && isProbablyLower(oddsOf(centre, []), odds))
    .map(({ slot, isKnown, cost }) => ({
      move: { type: 'take', slot },
      reason: isKnown ? 'take-lower' : 'take-for-unseen',
      saves: cost - centre.points,
    }));
}

function replicates({ round, mine }: Position): Saving[] {
  const match = mine.findLast(({ card }) => isMatch(round, card));
  if (!match || (match.cost < 0 && mine.length > 1)) return [];
  return [{ move: { type: 'replicate', slot: match.slot }, reason: 'replicate-match', saves: match.cost }];
}

function isProbablyAhead({ round, unseen }: Position, source: Rng): boolean {
  const rng = quickRng(source);
  const isAhead = (): boolean => {
    const totals = randomDeal(round, unseen, rng).hands.map(totalOf);
    return at(scoreTotals(totals, NOBODY, NOBODY, round.rules).wins, round.active);
  };
  return Array.from({ length: AHEAD.deals }, isAhead).filter(Boolean).length >= AHEAD.deals * AHEAD.share;
}

function beginnings(position: Position, rng: Rng): SoundMove[] {
  const { round, unseen, worst, isLastTurn } = position;
  const savings =
    round.centre.card === 'thief' ? [] : bestIfLast(position, [...replicates(position), ...takes(position)]);
  const drawSaves = meanOf(oddsOf(UNSEEN, unseen), ({ points }) => Math.max(0, worst.cost - points));
  const mostFromDraw = drawSaves + (isLastTurn ? MOST_WORTH.lastDraw : MOST_WORTH.draw);
  const moves: SoundMove[] = [...savings];
  if (savings.every(({ saves }) => saves <= mostFromDraw))
    moves.unshift({ move: { type: 'draw' }, reason: 'draw-better' });
  if (mayCall(round) && isProbablyAhead(position, rng))
    moves.push({ move: { type: 'call' }, reason: round.rules.teams ? 'call-side-ahead' : 'call-ahead' });
  return moves;
}

function keeps(position: Position): Saving[] {
  const { round, isLastTurn } = position;
  const held = knownCost(round, round.held);
  return replaceable(position).flatMap(({ slot, isKnown, cost }): Saving[] => {
    const isWorthKnowing =
      !isKnown && !isLastTurn && held <= Math.min(HIGHEST_WORTH_KNOWING, cost + MOST_WORTH.look);
    if (held >= cost && !isWorthKnowing) return [];
    const usual = isKnown ? 'keep-lower' : 'keep-for-unseen';
    const reason = held < round.held.points ? 'keep-thief' : usual;
    return [{ move: { type: 'keep', slot }, reason, saves: cost - held }];
  });
}

function placings(position: Position): SoundMove[] {
  const savings = bestIfLast(position, keeps(position));
  const saves = savings[0]?.saves ?? 0;
  const power = powerOf(position.round.held.card as Card);
  const uses = power ? powerMoves(position, power) : [];
  const isUsed = uses.length > 0 && uses.every(({ move }) => move.type !== 'decline');
  const onlyLooks = uses.every(({ reason }) => reason === 'look-own' || reason === 'look-opponent');
  if (isUsed && (!onlyLooks || saves <= MOST_WORTH.look))
    return [...savings, { move: { type: 'discard' }, reason: 'discard-for-power' }];
  return saves > 0 ? savings : [...savings, { move: { type: 'discard' }, reason: 'discard-no-use' }];
}

/** The hands of some of the other seats, the one that looks lowest first. */
function handsOf({ round, hands }: Position, eligible: typeof isOpponent): (readonly Judged[])[] {
  const costOf = (hand: readonly Judged[]): number => sum(hand.map(({ cost }) => cost));
  return hands.filter((_, seat) => eligible(round, seat)).toSorted((a, b) => costOf(a) - costOf(b));
}

/** In the order that taps on the table give, so that following the hint makes this very move. */
function lookAt(cards: readonly Judged[], reason: Reason): SoundMove {
  const places = cards
    .map(({ seat, slot }) => ({ seat, slot }))
    .toSorted((a, b) => a.seat - b.seat || a.slot - b.slot);
  return { move: { type: 'look', places }, reason };
}

/** The unseen cards first, and of those the one that could be highest. */
function byInterest(hand: readonly Judged[]): Judged[] {
  return hand.toSorted((a, b) => Number(a.isKnown) - Number(b.isKnown) || b.cost - a.cost);
}

function looks(position: Position, power: 'peek' | 'spy' | 'eye'): SoundMove[] {
  if (position.isLastTurn) return [];
  const mine = byInterest(position.mine);
  if (power !== 'spy' && !at(mine, 0).isKnown)
    return [lookAt(mine.slice(0, power === 'eye' ? 2 : 1), 'look-own')];
  const theirs = handsOf(position, isOpponent).map((hand) => at(byInterest(hand), 0));
  const unseen = theirs.find(({ isKnown }) => !isKnown);
  if (power === 'peek' || !unseen) return [];
  return [lookAt(power === 'eye' ? theirs.toSorted((a, b) => a.seat - b.seat) : [unseen], 'look-opponent')];
}

function swapOf(mine: Judged, theirs: Judged, reason: Reason): SoundMove {
  return { move: { type: 'swap', slot: mine.slot, otherSeat: theirs.seat, otherSlot: theirs.slot }, reason };
}

function isWorthTaking({ worst }: Position, theirs: Judged): boolean {
  return theirs.cost < worst.cost && isProbablyLower(theirs.odds, worst.odds);
}

function swapsWithCallingPartner({ round, hands, mine }: Position): SoundMove[] {
  const { caller } = round;
  if (caller === NOBODY || isOpponent(round, caller) || isShielded(round, caller)) return [];
  const [lowest, highest] = [at(mine, 0), at(hands, caller).at(-1)];
  const helps = highest && lowest.cost < highest.cost && isProbablyLower(lowest.odds, highest.odds);
  return helps ? [swapOf(lowest, highest, 'swap-for-partner')] : [];
}

function swaps(position: Position): SoundMove[] {
  const targets = handsOf(position, isOpenOpponent)
    .flatMap((hand) => hand.find((card) => isWorthTaking(position, card)) ?? [])
    .toSorted((a, b) => a.cost - b.cost);
  return [
    ...targets.map((theirs) => swapOf(position.worst, theirs, 'swap-for-lower')),
    ...swapsWithCallingPartner(position),
  ];
}

function looksToSwap(position: Position): SoundMove[] {
  const mayBeLower = ({ odds }: Judged): boolean =>
    odds.some(({ card }) => card.points < position.worst.cost);
  return handsOf(position, isOpenOpponent)
    .flatMap((hand) => hand.find(mayBeLower) ?? [])
    .toSorted((a, b) => a.cost - b.cost)
    .map((card) => lookAt([card], 'look-to-swap'));
}

function usesFor(position: Position, power: Power): SoundMove[] {
  const { round, worst, mine } = position;
  const { slot } = worst;
  switch (power) {
    case 'peek':
    case 'spy':
    case 'eye':
      return looks(position, power);
    case 'swap':
      return swaps(position);
    case 'seeSwap':
      return looksToSwap(position);
    case 'replica':
      return worst.cost >= 0 || mine.length === 1
        ? [{ move: { type: 'shed', slot }, reason: 'shed-worst' }]
        : [];
    case 'give':
      return (worst.cost > 0 ? handsOf(position, isOpenOpponent) : []).map((hand) => ({
        move: { type: 'give', slot, otherSeat: at(hand, 0).seat },
        reason: 'give-worst',
      }));
    case 'ping':
      return mayPing(round) ? [{ move: { type: 'ping' }, reason: 'ping-next' }] : [];
    case 'any':
      return usesOf(power, round.rules).flatMap((use) => usesFor(position, use));
  }
}

/** A power may be left unused if each use is a guess at a small gain, or ends a round that the side would lose. */
function powerMoves(position: Position, power: Power): SoundMove[] {
  const { round, hands, worst } = position;
  const isDoubtful = ({ move }: SoundMove): boolean => {
    if (move.type === 'shed' || move.type === 'give')
      return shouldKeepLastCard(round, at(round.hands, round.active));
    if (move.type !== 'swap' || position.isLastTurn) return false;
    const theirs = at(hands, move.otherSeat).find(({ slot }) => slot === move.otherSlot);
    return theirs !== undefined && !theirs.isKnown && worst.cost - theirs.cost < MOST_WORTH.look;
  };
  const uses = usesFor(position, power);
  return uses.every(isDoubtful) ? [...uses, { move: { type: 'decline' }, reason: 'decline-no-gain' }] : uses;
}

function answersToOffer(position: Position): SoundMove[] {
  const { offered } = position.round;
  const theirs = offered && at(position.hands, offered.seat).find(({ slot }) => slot === offered.slot);
  return theirs && isWorthTaking(position, theirs)
    ? [swapOf(position.worst, theirs, 'swap-for-lower')]
    : [{ move: { type: 'endLook' }, reason: 'leave-it' }];
}

function accusation({ round, hands }: Position): SoundMove {
  const chances = allSeats(hands.length).map((seat) =>
    (isOpponent(round, seat) ? at(hands, seat) : []).reduce(
      (total, { odds }) => total + meanOf(odds, ({ card }) => Number(card === 'thief')),
      0,
    ),
  );
  const best = Math.max(...chances);
  return best > 0
    ? { move: { type: 'accuse', suspect: chances.indexOf(best) }, reason: 'accuse-likeliest' }
    : { move: { type: 'accuse', suspect: NOBODY }, reason: 'accuse-nobody' };
}

/** There is always at least one. */
export function soundMoves(knowledge: Knowledge<Skru, Memory>, rng: Rng): SoundMove[] {
  const { phase, power } = knowledge.view.shared;
  const position = positionOf(knowledge);
  if (phase === 'accuse') return [accusation(position)];
  if (phase === 'swapOrLeave') return answersToOffer(position);
  if (phase === 'place') return placings(position);
  return power ? powerMoves(position, power) : beginnings(position, rng);
}
