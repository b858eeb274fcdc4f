// The checks here know only the rules and the contract solver. They share no code with the bot.
import { pick, seatView, seededRng, selfPlay } from '@facedown/engine';
import { knowledgeThrough } from '@facedown/engine/testing';
import type { Card, Contender, SeatView } from '@facedown/engine';
import { sample } from '@facedown/engine/testing/sample';
import { expect, test } from 'vitest';
import { allCards, isWild, pips, spend } from '../cards.ts';
import { needsOf, writeNeed, type Need } from '../contract.ts';
import { thwart } from '../game.ts';
import { endsFor, extended, groupFault } from '../groups.ts';
import { discardable, refusal } from '../moves.ts';
import { previewPlay } from '../preview.ts';
import type { Group } from '../schema.ts';
import { progressToward } from '../solver/solve.ts';
import type { Event, Move, Thwart } from '../state.ts';
import { cards, group, STOCK, Table, TAKE, type Scene } from '../testing/arrange.ts';
import { bot } from './index.ts';
import type { Reason } from './reasons.ts';

const distinct = (hand: readonly Card[]) => [...new Set(hand)];
const fits = (card: Card, table: readonly Group[]) => table.some((each) => endsFor(each, card).length > 0);

/** The fewest cards that additions can leave, by trying every way to grow the runs. */
function leftAfterAdding(hand: readonly Card[], table: readonly Group[], tried = new Set<string>()): number {
  const others = table.filter(({ need }) => !need.startsWith('run'));
  let least = hand.filter((card) => !fits(card, others)).length;
  for (const [index, run] of table.entries()) {
    for (const card of others.includes(run) ? [] : distinct(hand)) {
      for (const end of least === 0 ? [] : endsFor(run, card)) {
        const [rest, grown] = [spend(hand, [card]), table.with(index, extended(run, card, end))];
        const key = `${rest.toSorted()} ${grown.map(({ newLow, newHigh }) => `${newLow} ${newHigh}`)}`;
        if (!tried.has(key)) least = Math.min(least, leftAfterAdding(rest, grown, tried.add(key)));
      }
    }
  }
  return least;
}

/** Every group of the least size that the hand holds for a need. */
function* groupsFor(need: Need, hand: readonly Card[], chosen: Card[] = []): Generator<Card[]> {
  const isBare = chosen.every(isWild);
  if (!isBare && groupFault({ ...need, size: 1 }, chosen)) return;
  if (chosen.length === need.size) return isBare ? undefined : yield chosen;
  const choices = hand.filter((card) => !isWild(card) || card === hand.find(isWild));
  for (const card of distinct(choices)) {
    const rest = need.kind === 'run' ? spend(hand, [card]) : hand.slice(hand.indexOf(card) + 1);
    if (need.kind === 'run' || rest.length >= need.size - chosen.length - 1) {
      yield* groupsFor(need, rest, [...chosen, card]);
    }
  }
}

/** The fewest cards that one play can leave, or infinitely many if the needs cannot be met. */
function leftAfterPlay(hand: readonly Card[], needs: readonly Need[], table: readonly Group[]): number {
  const [need, ...later] = needs;
  if (!need) return leftAfterAdding(hand, table);
  let least = Infinity;
  for (const laid of groupsFor(need, hand)) {
    const grown = [...table, group(writeNeed(need), laid.join(' '))];
    least = Math.min(least, leftAfterPlay(spend(hand, laid), later, grown));
    if (least === 0) break;
  }
  return least;
}

const NATURALS = distinct(allCards()).filter((card) => !isWild(card));

/** The facts of a position, and of the move that is advised in it. `heard` is this hand's events. */
function factsOf(view: SeatView<Thwart>, heard: readonly Event[], move: Move) {
  const { shared, own } = view;
  const { hand, contract } = own;
  const isDown = contract === '';
  const missing = (held: readonly Card[]) => (isDown ? 0 : progressToward(held, contract).missing);
  const dead = (held: readonly Card[]) =>
    missing(held) > 0 ? Infinity : leftAfterPlay(held, isDown ? [] : needsOf(contract), shared.groups);
  const top = shared.discard as Card;
  const card = (move as { card: Card }).card;
  const next = (own.seat + 1) % shared.players.length;
  const [took, refused]: Card[][] = [[], []];
  const pile: Card[] = [];
  for (const event of heard) {
    const isNext = 'seat' in event && event.seat === next;
    if (event.type === 'dealt') pile.push(event.discard);
    if (event.type === 'discarded') pile.push(event.card);
    if (event.type === 'took') (isNext ? took : []).push(pile.pop() ?? event.card);
    if (isNext && (event.type === 'drew' || event.type === 'discarded')) refused.push(...pile.slice(-1));
  }
  return {
    shared,
    view,
    move,
    hand,
    isDown,
    top,
    card,
    missing,
    dead,
    took,
    refused,
    lacks: missing(hand),
    deadNow: dead(hand),
    isNextDown: shared.players[next].down,
    withTop: [...hand, top],
    less: (each: Card) => spend(hand, [each]),
    /** The cards that would bring a hand nearer. */
    outs: (held: readonly Card[], lacks: number) => NATURALS.filter((out) => missing([...held, out]) < lacks),
    leftByMove: move.type === 'play' ? (previewPlay(view, move) as { hand: Card[] }).hand : hand,
  };
}

type Facts = ReturnType<typeof factsOf>;

const takes = ({ move }: Facts) => move.type === 'draw' && move.from === 'discard';
const topHelps = (f: Facts) =>
  f.missing(f.withTop) < f.lacks || (f.lacks === 0 && f.dead(f.withTop) <= f.deadNow);
const isSpare = (f: Facts, card = f.card) => f.lacks > 0 && f.missing(f.less(card)) === f.lacks;
const isDead = (f: Facts, card = f.card) => f.lacks === 0 && f.dead(f.less(card)) < f.deadNow;
const isAlike = (one: Card) => (other: Card) =>
  !isWild(other) && (pips(one).rank === pips(other).rank || pips(one).suit === pips(other).suit);

/** Whether the top discard can be added to a group that is on the table, after any other cards of the hand. */
function reachesTable({ top, withTop, shared }: Facts): boolean {
  const reaches = (target: Group, rest: readonly Card[]): boolean =>
    endsFor(target, top).length > 0 ||
    (target.need.startsWith('run') &&
      distinct(rest).some((card) =>
        endsFor(target, card).some((end) => reaches(extended(target, card, end), spend(rest, [card]))),
      ));
  return shared.groups.some((target) => reaches(target, withTop));
}

function doesLeast(f: Facts): boolean {
  const kept = f.outs(f.less(f.card), f.lacks);
  const others = discardable(f.view).filter((other) => other !== f.card && isSpare(f, other));
  const lost = f.outs(f.hand, f.lacks).filter((out) => !kept.includes(out));
  const keepsMore = (other: Card) =>
    [...lost, ...kept].every((out) => f.missing([...f.less(other), out]) < f.lacks);
  return lost.length === 0 || !others.some(keepsMore);
}

const CLAIMS: Record<Reason, (facts: Facts) => boolean> = {
  'take-for-contract': (f) => takes(f) && f.missing(f.withTop) < f.lacks,
  'take-to-add': (f) => takes(f) && reachesTable(f) && (f.lacks > 0 || topHelps(f)),
  'take-to-lay': (f) => takes(f) && !f.isDown && f.lacks === 0 && topHelps(f),
  'take-wild': (f) => takes(f) && isWild(f.top),
  'only-draw': (f) => [STOCK, TAKE].filter((draw) => !refusal(f.view, draw)).length === 1,
  'draw-fresh': (f) => f.move.type === 'draw' && !takes(f) && f.shared.discardSize > 0 && !topHelps(f),
  'lay-down': (f) => f.move.type === 'play' && f.move.groups.length > 0,
  'go-out': (f) => f.leftByMove.length === 0,
  'discard-out': (f) => f.shared.rules.discardAfterPlay && f.leftByMove.length === 1,
  'add-now': (f) =>
    f.isDown &&
    f.move.type === 'play' &&
    (f.shared.rules.discardAfterPlay || !discardable(f.view).some((card) => isDead(f, card))),
  'least-useful': (f) => isSpare(f) && doesLeast(f),
  'spare-card': (f) => isSpare(f),
  'safe-discard': (f) =>
    isSpare(f) &&
    (f.isNextDown
      ? !fits(f.card, f.shared.groups)
      : !f.took.some(isAlike(f.card)) && f.refused.some(isAlike(f.card))),
  'must-discard': (f) =>
    [...thwart.legalMoves(f.view)].every(
      (move) => move.type === 'discard' && !isSpare(f, move.card) && !isDead(f, move.card),
    ),
  'save-additions': (f) =>
    f.isDown && isDead(f) && f.less(f.card).some((card) => fits(card, f.shared.groups)),
  'dead-card': (f) => f.isDown && !fits(f.card, f.shared.groups),
  'hold-contract': (f) =>
    !f.isDown && isDead(f) && f.shared.players.every(({ down, handSize }) => !down || handSize > 3),
  ready: (f) => f.shared.phase === 'between',
};

/** What is wrong with the move, whatever its reason. */
function flawOf(f: Facts): string | undefined {
  const { move, shared } = f;
  const last = shared.rules.discardAfterPlay ? 1 : 0;
  if (refusal(f.view, move)) return 'it is refused';
  if (shared.phase === 'play' && f.deadNow <= last && f.leftByMove.length > last) return 'it could go out';
  if (move.type === 'play') {
    const { hand, groups } = previewPlay(f.view, move) as { hand: Card[]; groups: Group[] };
    if (leftAfterAdding(hand, groups) > f.deadNow) return 'another play leaves fewer dead cards';
  }
  if (move.type !== 'discard' || !isWild(f.card)) return undefined;
  const naturals = discardable(f.view).filter((card) => !isWild(card));
  return naturals.some((card) => isSpare(f, card) || isDead(f, card)) ? 'it wastes a wild' : undefined;
}

/** Checks the advice in one position, and gives its reason. */
function check(view: SeatView<Thwart>, memory: typeof bot.blank, heard: readonly Event[], faults: string[]) {
  const rng = seededRng(view.own.hand.join());
  const played = pick([...thwart.legalMoves(view)], rng);
  const { move, reason, cost } = bot.advise({ view, memory }, rng, played);
  const facts = factsOf(view, heard, move);
  const fault =
    flawOf(facts) ??
    (CLAIMS[reason as Reason](facts) ? undefined : 'it is untrue') ??
    (cost >= 0 && cost < 2 ? undefined : `another move costs ${cost}`);
  if (fault) {
    const table = view.shared.groups.map((each) => `${each.need} ${each.cards.join(' ')}`);
    faults.push(`${reason}: ${fault}. ${JSON.stringify([move, view.own, view.shared.discard, table])}`);
  }
  return reason;
}

const ODD_CONTRACTS = 'run12\nrun11:mixed\ncard:8H + card:9H + run8\nsuit12\nset4 + run5\nrun5:C + run5:C';
const TABLES: [string, Contender[], object][] = [
  ['the usual rules', ['hard', 'normal', 'easy', 'hard'], {}],
  ['two players', ['hard', 'easy'], {}],
  ['a full table', ['hard', 'easy', 'normal', 'random', 'hard', 'easy', 'normal', 'easy'], {}],
  ['a discard after the play', ['hard', 'easy', 'random'], { discardAfterPlay: true }],
  ["a host's own contracts", ['hard', 'easy', 'normal'], { contracts: ODD_CONTRACTS, endWhenAllDown: true }],
];
const SEEDS = Array.from({ length: 12 }, (_, seed) => `coach ${seed}`);

test.each(TABLES)('every reason is true and every move is sound, with %s', (name, players, options) => {
  const faults: string[] = [];
  const reasons = new Set<string>();
  for (const seed of sample(SEEDS, 1, name)) {
    const { positions } = selfPlay({ game: thwart, bot, players, options: { ...options, hands: 1 }, seed });
    const heard: Event[] = [];
    const known = players.map((_, seat) => knowledgeThrough(thwart, bot, positions, seat));
    for (const { state, events, waiting, step } of positions) {
      heard.push(...events);
      for (const seat of waiting) {
        reasons.add(check(seatView(thwart, state, seat), known[seat][step].memory, heard, faults));
      }
    }
  }
  expect(faults).toEqual([]);
  expect(reasons.size).toBeGreaterThan(3);
});

const nines = [group('set2', '9C 9H')];
const options = { discardAfterPlay: true };
const justTook = (scene: Scene, card: string): Table =>
  new Table({ ...scene, phase: 'draw', discards: cards(`3S ${card}`) }).make(TAKE);

test.each<[Reason, Table]>([
  ['take-wild', new Table({ phase: 'draw', hand: '4C 5D', contract: 'card:8H', discards: cards('JK') })],
  ['take-to-lay', new Table({ phase: 'draw', hand: 'KS KH 4C', contract: 'set2', discards: cards('KD') })],
  ['only-draw', new Table({ phase: 'draw', hand: '4C 5D', contract: 'set2', discards: [] })],
  [
    'only-draw',
    new Table({ phase: 'draw', hand: '4C 5D', contract: 'set2', discards: cards('7H'), stock: [] }),
  ],
  ['discard-out', new Table({ hand: '9S 4H', groups: nines, options })],
  ['discard-out', new Table({ phase: 'discard', hand: '4H', groups: nines, options })],
  ['must-discard', new Table({ phase: 'discard', hand: '9S JK', groups: nines, options })],
  ['must-discard', justTook({ hand: 'KS KH', contract: 'set3:K' }, '4H')],
  ['add-now', justTook({ hand: '9S JK', groups: nines }, '4H')],
  ['ready', new Table({ phase: 'between', hand: '4H', groups: nines })],
])('the rare reason %s is given where it is true', (reason, table) => {
  const faults: string[] = [];
  const view = table.view();
  expect(check(view, bot.observe(bot.blank, view, []), [], faults)).toBe(reason);
  expect(faults).toEqual([]);
});
