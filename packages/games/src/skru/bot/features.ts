// A position as the numbers that the network reads. Changing them calls for new weights: see bench/train-skru.ts.
import { HIDDEN, NOBODY, repeat, type Seat } from '@facedown/engine';
import type { Stakes } from './stakes.ts';
import { isShielded } from '../reading.ts';
import type { SimulatedRound } from './simulated-round.ts';
import { EVERYBODY, knows, MEAN_UP_TO, NO_CAP, type Hand, type Slot } from './slots.ts';

export const FEATURE_COUNT = 90;

/** The cards that a seat has not seen, counted. Both lists are by points, plus one for the sake of the -1. */
export interface Pool {
  readonly size: number;
  readonly shares: readonly number[];
  /** The mean of the cards that count no more. */
  readonly means: readonly number[];
  readonly swaps: number;
  readonly replicas: number;
}

export function poolOf(unseen: readonly Slot[]): Pool {
  const shares = repeat(0, NO_CAP + 2);
  const each = 1 / unseen.length;
  let swaps = 0;
  let replicas = 0;
  for (const { card, points } of unseen) {
    shares[points + 1] = (shares[points + 1] ?? 0) + each;
    if (card === 'swap') swaps += each;
    if (card === 'replica') replicas += each;
  }
  let share = 0;
  let total = 0;
  const means = shares.map((part, index) => {
    share += part;
    total += part * (index - 1);
    return share > 0 ? total / share : index - 1;
  });
  return { size: unseen.length, shares, means, swaps, replicas };
}

/** A hand as the thinking seat judges it, and as it `looks` to a player who has only watched. */
interface Summary {
  cards: number;
  /** The cards that its owner has not seen. */
  unseen: number;
  total: number;
  lowest: number;
  highest: number;
  /** How far the total may be out. */
  doubt: number;
  looks: number;
  /** How low its lowest card looks, and what that card counts. A Swap is likeliest to take it. */
  lowestLooks: number;
  likeliestTaken: number;
  /** Roughly the chance that its owner calls at their next turn. */
  calls: number;
  /** The total under which its owner would call. */
  callsUnder: number;
  /** What it would lose, on average, to an opponent who drew a Swap. */
  exposure: number;
  isUnchanged: boolean;
  weight: number;
}

function summaryOf(round: SimulatedRound, owner: Seat, { means }: Pool, { weights }: Stakes): Summary {
  const summary: Summary = {
    cards: 0,
    unseen: 0,
    total: 0,
    lowest: NO_CAP,
    highest: -1,
    doubt: 0,
    looks: 0,
    lowestLooks: NO_CAP,
    likeliestTaken: 0,
    calls: 0,
    callsUnder: -5,
    exposure: 0,
    isUnchanged: (round.unchanged & (1 << owner)) !== 0,
    weight: weights[owner] as number,
  };
  for (const slot of round.hands[owner] as Hand) {
    if (!slot) continue;
    const isHidden = slot.card === HIDDEN;
    const points = isHidden ? (means[slot.cap + 1] ?? 0) : slot.points;
    const looks = slot.seenBy === EVERYBODY ? points : (MEAN_UP_TO[slot.cap] ?? 0);
    summary.cards++;
    summary.total += points;
    summary.looks += looks;
    if (!knows(owner, slot)) summary.unseen++;
    if (isHidden) summary.doubt += points * points;
    if (points < summary.lowest) summary.lowest = points;
    if (points > summary.highest) summary.highest = points;
    if (looks < summary.lowestLooks) {
      summary.lowestLooks = looks;
      summary.likeliestTaken = points;
    }
  }
  summary.doubt = 0.6 * Math.sqrt(summary.doubt);
  return summary;
}

const clamp = (value: number, bound: number): number => Math.max(-bound, Math.min(bound, value)) / bound;
/** Rises smoothly from 0 to 1, and is a half at 0. */
const rising = (value: number): number => 0.5 + (0.5 * value) / Math.sqrt(2 + value * value);

/** Works out, from what each opponent has seen, how near they are to a call and whose card their Swap would take. */
function noteIntentions(round: SimulatedRound, hands: readonly Summary[], { means }: Pool): void {
  const { caller, turnsTaken, callsOpen, active } = round;
  const seatCount = hands.length;
  const lead = 2 + seatCount / 2 - (0.3 * turnsTaken) / seatCount;
  for (let after = 1; after < seatCount; after++) {
    const viewer = (active + after) % seatCount;
    if (viewer === caller) return;
    const hand = hands[viewer] as Summary;
    let toBeat = Infinity;
    let lowestLooks = Infinity;
    let taken = 0;
    let victim = hand;
    for (let seat = 0; seat < seatCount; seat++) {
      if (seat === viewer) continue;
      let total = 0;
      for (const slot of round.hands[seat] as Hand) {
        if (!slot) continue;
        const points = slot.card === HIDDEN ? (means[slot.cap + 1] as number) : slot.points;
        const looks = knows(viewer, slot) ? points : (MEAN_UP_TO[slot.cap] as number);
        total += looks;
        if (looks >= lowestLooks || isShielded(round, seat)) continue;
        lowestLooks = looks;
        taken = points;
        victim = hands[seat] as Summary;
      }
      if (total < toBeat) toBeat = total;
    }
    if (lowestLooks < hand.highest + 1)
      victim.exposure += (3 + Math.min(12, hand.highest) - taken) / (seatCount - 1);
    if (caller !== NOBODY || turnsTaken + after < callsOpen) continue;
    hand.callsUnder = 0.7 * toBeat - 3 * hand.unseen - lead;
    const calls = rising((hand.callsUnder - hand.total) / (0.5 + 0.5 * hand.doubt));
    hand.calls = hand.isUnchanged && turnsTaken + after >= callsOpen + seatCount ? 0.4 * calls : calls;
  }
}

/** By points plus one: which of ten groups a known card is counted in. */
const GROUPS = [0, 0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8];
const GROUP_COUNT = 10;

function ownCards({ hands, active }: SimulatedRound, pool: Pool, own: Summary): number[] {
  const groups = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  const before = hands[(active + hands.length - 1) % hands.length] as Hand;
  let kinds = 0;
  let hidden = 0;
  let matchesUnseen = 0;
  let matchesBefore = 0;
  for (const slot of hands[active] as Hand) {
    if (!slot) continue;
    if (slot.card === HIDDEN) {
      hidden++;
      continue;
    }
    const group = GROUPS[slot.points + 1] ?? GROUP_COUNT - 1;
    groups[group] = (groups[group] ?? 0) + 1;
    if (kinds & (1 << (slot.points + 1))) continue;
    kinds |= 1 << (slot.points + 1);
    matchesUnseen += pool.shares[slot.points + 1] ?? 0;
    for (const other of before) if (other?.card === slot.card) matchesBefore += (slot.points + 2) / 8;
  }
  let drawSaves = pool.replicas * own.highest;
  for (let points = -1; points < own.highest; points++)
    drawSaves += (pool.shares[points + 1] ?? 0) * (own.highest - points);
  // A card that is hidden, though its owner has seen it, is one that this move looks at.
  groups.push(
    own.unseen,
    hidden - own.unseen,
    5 * matchesUnseen,
    clamp(matchesBefore, 1),
    clamp(drawSaves, 4),
  );
  return groups;
}

/** The chance that the next player holds the centre card's match, and knows it. */
function matchForNext({ hands, active, centre }: SimulatedRound, { shares }: Pool): number {
  const next = (active + 1) % hands.length;
  let chance = 0;
  for (const slot of hands[next] as Hand) {
    if (!slot || centre.card === HIDDEN || !knows(next, slot)) continue;
    if (slot.card === centre.card) return 1;
    if (slot.card === HIDDEN && centre.points <= slot.cap)
      chance += ((shares[centre.points + 1] ?? 0) * 10) / Math.min(10, slot.cap + 1);
  }
  return Math.min(1, chance);
}

/** The position of the active seat. Cards that it has not seen have to be hidden in `round`. */
export function featuresOf(round: SimulatedRound, pool: Pool, stakes: Stakes, into: Float64Array): void {
  const { active, caller, centre, turnsTaken, rules } = round;
  const seatCount = round.hands.length;
  const hands = round.hands.map((_, seat) => summaryOf(round, seat, pool, stakes));
  noteIntentions(round, hands, pool);
  const own = hands[active] as Summary;
  const next = hands[(active + 1) % seatCount] as Summary;
  const isCalled = caller !== NOBODY;

  let lowest = next;
  let second = next;
  let rival = next;
  let weighted = 0;
  let exposed = 0;
  let rivalCalls = 0;
  let othersLook = Infinity;
  let noCall = 1;
  let isLowest = 1;
  let staysLowest = 1;
  let lowestCard = NO_CAP;
  let lowestLooks = NO_CAP;
  let turnsLeft = 0;
  const scores = hands.map(({ total }) => total);
  for (let after = 1; after < seatCount; after++) {
    const seat = (active + after) % seatCount;
    const hand = hands[seat] as Summary;
    if (hand.total < lowest.total) {
      second = lowest;
      lowest = hand;
    } else if (second === lowest || hand.total < second.total) second = hand;
    if (hand.weight > rival.weight) rival = hand;
    if (seat === caller) turnsLeft = after - 1;
    const afterTurn = seat === caller ? hand.total : hand.total - 0.35 * hand.highest;
    scores[seat] = afterTurn;
    weighted += hand.weight * hand.total;
    exposed += hand.weight * hand.exposure;
    rivalCalls += hand.weight * hand.calls;
    othersLook = Math.min(othersLook, hand.looks);
    noCall *= 1 - hand.calls;
    isLowest *= rising((hand.total - own.total + 0.5) / (0.5 + 0.5 * (hand.doubt + own.doubt)));
    staysLowest *= rising((afterTurn - own.total + 0.5) / (1 + 0.5 * (hand.doubt + own.doubt)));
    lowestCard = Math.min(lowestCard, hand.lowest);
    lowestLooks = Math.min(lowestLooks, hand.lowestLooks);
  }
  const worthOf = (score: number): number => {
    scores[active] = score;
    return stakes.roughWorth(scores) / 10;
  };
  if (isCalled) scores[caller] = 2 * (scores[caller] as number);
  const won = worthOf(0);
  if (isCalled) scores[caller] = (scores[caller] as number) / 2;
  scores[hands.indexOf(lowest)] = 0;
  const lost = worthOf(own.total);
  const doubled = worthOf(2 * own.total);
  const centrePoints = centre.card === HIDDEN ? (pool.means[centre.cap + 1] ?? 0) : centre.points;
  const wait = Math.min(3, Math.max(0, round.callsOpen - turnsTaken) / seatCount);

  let count = 0;
  const add = (value: number): void => {
    into[count++] = value;
  };
  for (const value of ownCards(round, pool, own)) add(value);
  for (let cards = 0; cards < 4; cards++) add(Number(own.cards === cards));
  add(own.total / 15 - 1);
  add(2 * clamp(own.total, 14) - 1);
  add(2 * clamp(own.highest, 10) - 1);
  add(2 * clamp(own.looks, 20) - 1);
  add(clamp(own.lowestLooks - lowestLooks, 1.5));
  add(clamp(own.likeliestTaken, 8));

  add(((pool.means[NO_CAP + 1] ?? 0) - 9) / 2);
  add(((pool.means[7] ?? 0) - 3) / 2);
  add(10 * pool.swaps - 0.7);
  add(10 * pool.replicas - 0.35);
  add(clamp(pool.size - 4 * seatCount, 30) - 0.5);

  add(2 * clamp(turnsTaken / seatCount, 14) - 1);
  add(wait / 2);
  add(Number(wait > 1));
  add(2 / (seatCount - 1) - 0.7);
  add(seatCount / 4 - 1);
  add(Number(isCalled));
  add(clamp(turnsLeft, 3));
  add(Number(rules.shieldCaller));
  add(Number(rules.callerWinsTies));

  add(Math.max(0, 7 - centrePoints) / 5);
  add(clamp(Math.max(0, next.highest - centrePoints), 6));
  add(matchForNext(round, pool));

  for (const hand of [next, lowest, second, rival]) {
    add(2 * clamp(hand.total, 28) - 1);
    add(hand.cards / 2 - 1.5);
    add(hand.unseen / 2);
    add(hand.calls);
  }
  add(next.weight);
  add(clamp(lowest.highest, 10));
  add(clamp(lowest.total - own.total, 10));
  add(clamp(lowestCard, 4));
  add(weighted / 15 - 1);
  add(1 - noCall);
  add(isLowest);
  add(staysLowest);

  add(clamp(stakes.lead, 3));
  add(clamp(stakes.urgency, 0.3));
  add(won);
  add(lost + staysLowest * (won - lost));
  add(doubled + staysLowest * (won - doubled));
  add(lost);

  add(own.exposure / 4);
  add(10 * pool.swaps * (own.exposure / 4));
  add(10 * pool.swaps * (exposed / 4));
  add(clamp(own.looks - othersLook, 5));
  add(2 * clamp(Math.min(own.looks, othersLook), 14) - 1);
  add(rivalCalls);
  add(Number(lowest.isUnchanged));
  add(clamp(lowest.callsUnder - own.total, 6));
  add(clamp(lowest.doubt, 5));
  add(lowest.weight);
  add(Number(rival.isUnchanged));
  add(rival.weight);
  add(clamp(rival.total - own.total, 10));
  add(clamp(rival.highest, 12));
  add(Number(isCalled && hands[caller] === rival));
  add(next.weight * clamp(Math.max(0, next.highest - centrePoints - 2), 4));
  add(next.weight * matchForNext(round, pool));
  add(stakes.lead * stakes.urgency * clamp(own.total, 14));
}
