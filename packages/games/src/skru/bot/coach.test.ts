// The checks here read the game's true state and the rules, and use none of the bot's own estimates.
import { seededRng, selfPlay, sum, type Contender } from '@facedown/engine';
import { knowledgeThrough } from '@facedown/engine/testing';
import { repeats, sample } from '@facedown/engine/testing/sample';
import { describe, expect, test } from 'vitest';
import { cardValue, deckFor, powerOf, replicates, type Card } from '../cards.ts';
import { skru } from '../game.ts';
import type { Move } from '../moves.ts';
import type { Cell, State } from '../state.ts';
import { after, arranged, viewAt, type SkruPosition } from '../testing/arrange.ts';
import { bot } from './index.ts';
import type { Reason } from './reason.ts';
import { soundMoves } from './sound-moves.ts';

const points = (cell: Cell) => cardValue(cell.card);

/** A position as its active player knows it. */
function factsOf(state: State, move: Move) {
  const { active, players, rules, caller } = state;
  const cardsOf = (seat: number) => players[seat].hand.filter((cell) => cell !== null);
  const isRival = (seat: number) => seat >= 0 && (rules.teams ? (seat - active) % 2 !== 0 : seat !== active);
  const isSeen = (cell: Cell) => cell.seenBy.includes(active);
  const seats = [...players.keys()];
  const thiefMaySteal = players.length > 2 && (caller === undefined || isRival(caller));
  const mine = cardsOf(active);
  const known = mine.filter(isSeen).filter(({ card }) => card !== 'thief' || !thiefMaySteal);
  const unseen = seats.flatMap(cardsOf).filter((cell) => !isSeen(cell));
  const pool = [...state.stock, ...unseen.map(({ card }) => card)].map(cardValue);
  const own = 'slot' in move ? players[active].hand[move.slot] : undefined;
  const highest = Math.max(...known.map(points));
  return {
    ...state,
    cardsOf,
    isRival,
    isSeen,
    thiefMaySteal,
    mine,
    known,
    pool,
    own,
    highest,
    rivals: seats.filter(isRival),
    isLastTurn: caller !== undefined,
    centre: state.discards.at(-1),
    drawn: state.held && cardValue(state.held),
    theirs: move.type === 'swap' ? players[move.otherSeat].hand[move.otherSlot] : undefined,
    looked: move.type === 'look' ? move.places.map(({ seat, slot }) => players[seat].hand[slot]) : [],
    losesHighest: own && (!isSeen(own) || points(own) >= highest),
    totalOf: (seat: number) => sum(cardsOf(seat).map(points)),
  };
}
type Facts = ReturnType<typeof factsOf>;

const lowerIfBothSeen = (f: Facts, low: Cell, high: Cell) =>
  !f.isSeen(low) || !f.isSeen(high) || points(low) < points(high);

/** Only the highest card goes, and an unseen one only while no +20 or red screw is known. */
const losesWorst = (f: Facts) => f.losesHighest && (f.isSeen(f.own) || f.highest <= 10);

/** The points that a move surely takes off the player's hand, if that is known. */
function sureSaving(f: Facts, move: Move) {
  const own = 'slot' in move && f.players[f.active].hand[move.slot];
  if (!own || !f.known.includes(own)) return undefined;
  if (move.type === 'take') return points(own) - cardValue(f.centre);
  if (move.type === 'keep') return points(own) - f.drawn;
  return move.type === 'replicate' && replicates(own.card, f.centre, f.rules) ? points(own) : undefined;
}

const canTake = (f: Facts, seat: number) => f.isRival(seat) && !(f.rules.shieldCaller && seat === f.caller);

function powerSurelyHelps(f: Facts, card: Card) {
  const hasUnseen = (seat: number) => !f.cardsOf(seat).every(f.isSeen);
  const open = f.rivals.filter((seat) => canTake(f, seat));
  const mayGoOut = f.mine.length > 1 || !f.rules.teams;
  const canSwap = open.flatMap(f.cardsOf).some((cell) => f.isSeen(cell) && points(cell) < f.highest - 10);
  return {
    peek: !f.isLastTurn && hasUnseen(f.active),
    spy: !f.isLastTurn && f.rivals.some(hasUnseen),
    eye: !f.isLastTurn && [f.active, ...f.rivals].some(hasUnseen),
    swap: canSwap || (open.length > 0 && f.highest >= 20 && open.some(hasUnseen)),
    seeSwap: canSwap,
    replica: f.highest > 0 && mayGoOut,
    any: f.highest > 0 && mayGoOut,
    give: f.highest > 0 && mayGoOut && open.length > 0,
    ping: (f.active + 1) % f.players.length !== f.caller,
  }[powerOf(card)];
}

/** What each reason tells the player, as far as it can be checked in one position. */
const CLAIMS: Record<Exclude<Reason, 'only-move'>, [Move['type'], (f: Facts, move) => unknown]> = {
  'replicate-match': ['replicate', (f) => f.isSeen(f.own) && replicates(f.own.card, f.centre, f.rules)],
  'take-lower': ['take', (f) => f.isSeen(f.own) && cardValue(f.centre) < points(f.own)],
  'take-for-unseen': ['take', (f) => !f.isSeen(f.own) && cardValue(f.centre) <= 10],
  'draw-better': [
    'draw',
    (f) =>
      f.centre === 'thief' ||
      f.highest - cardValue(f.centre) <=
        5 + sum(f.pool.map((each) => Math.max(0, f.highest - each))) / f.pool.length ||
      f.known.length < f.mine.length,
  ],
  'call-ahead': ['call', (f) => !f.rules.teams],
  'call-side-ahead': ['call', (f) => f.rules.teams],
  'keep-lower': ['keep', (f) => f.isSeen(f.own) && f.drawn < points(f.own)],
  'keep-for-unseen': ['keep', (f) => !f.isSeen(f.own) && f.drawn <= 10],
  'keep-thief': ['keep', (f) => f.held === 'thief' && f.thiefMaySteal],
  'discard-for-power': [
    'discard',
    (f) => {
      const looks = ['peek', 'spy', 'eye'].includes(powerOf(f.held));
      return looks ? powerSurelyHelps(f, f.held) && f.highest - f.drawn < 5 : powerOf(f.held);
    },
  ],
  'discard-no-use': [
    'discard',
    (f) => f.drawn >= f.highest && (f.drawn > 5 || f.mine.every(({ seenBy }) => seenBy.length > 0)),
  ],
  'look-own': ['look', (f) => f.looked.every((cell) => f.mine.includes(cell)) && !f.looked.every(f.isSeen)],
  'look-opponent': [
    'look',
    (f, { places }) =>
      !f.isLastTurn && places.every(({ seat }) => f.isRival(seat)) && !f.looked.every(f.isSeen),
  ],
  'look-to-swap': [
    'look',
    (f, { places }) =>
      canTake(f, places[0].seat) && f.mine.some((cell) => lowerIfBothSeen(f, f.looked[0], cell)),
  ],
  'swap-for-lower': [
    'swap',
    (f, { otherSeat }) => f.isRival(otherSeat) && losesWorst(f) && lowerIfBothSeen(f, f.theirs, f.own),
  ],
  'swap-for-partner': [
    'swap',
    (f, { otherSeat }) =>
      otherSeat === f.caller && !f.isRival(otherSeat) && lowerIfBothSeen(f, f.own, f.theirs),
  ],
  'shed-worst': ['shed', losesWorst],
  'give-worst': ['give', (f) => losesWorst(f) && (!f.isSeen(f.own) || points(f.own) > 0)],
  'decline-no-gain': ['decline', (f) => !powerSurelyHelps(f, f.centre)],
  'leave-it': [
    'endLook',
    (f) =>
      f.players[f.active].looking.every(
        ({ seat, slot }) => points(f.players[seat].hand[slot]) >= Math.min(f.highest, 10),
      ),
  ],
  'ping-next': ['ping', (f) => powerSurelyHelps(f, 'ping') && f.isRival((f.active + 1) % f.players.length)],
  'accuse-likeliest': [
    'accuse',
    (f, { suspect }) => {
      const seen = [...f.players.keys()].find((seat) =>
        f.cardsOf(seat).some((cell) => cell.card === 'thief' && f.isSeen(cell)),
      );
      if (seen !== undefined) return suspect === seen;
      return !f.discards.includes('thief') && !f.cardsOf(suspect).every(f.isSeen);
    },
  ],
  'accuse-nobody': [
    'accuse',
    (f, { suspect }) => suspect === -1 && !f.rivals.flatMap(f.cardsOf).some(({ card }) => card === 'thief'),
  ],
};

/** The reasons that say "probably", and whether each came true. */
const FORECASTS: Partial<Record<Reason, (f: Facts) => boolean>> = {
  'take-for-unseen': (f) => cardValue(f.centre) < points(f.own),
  'swap-for-lower': (f) => points(f.theirs) < points(f.own),
  'call-ahead': (f) => f.rivals.every((seat) => f.totalOf(f.active) <= f.totalOf(seat)),
  'call-side-ahead': (f) =>
    sum([...f.players.keys()].map((seat) => f.totalOf(seat) * (f.isRival(seat) ? 1 : -1))) >= 0,
};

/** A move is beaten if it raises a known hand, if a move of its kind surely saves more, or in a last turn if any does. */
function isBeaten(f: Facts, move: Move, legal: readonly Move[]) {
  const saves = sureSaving(f, move);
  if (saves === undefined || (f.held === 'thief' && f.thiefMaySteal)) return false;
  if (saves < 0 && f.mine.length > 1) return true;
  return legal.some((other) => (f.isLastTurn || other.type === move.type) && sureSaving(f, other) > saves);
}

function faultsOf(position: SkruPosition, advice: readonly { move: Move; reason: string }[]) {
  const { state } = position;
  const view = viewAt(position, state.active);
  const legal = [...skru.legalMoves(view)];
  if (advice.length === 0) return ['no advice'];
  return advice.flatMap(({ move, reason }) => {
    const facts = factsOf(state, move);
    const [type, isTrue] = CLAIMS[reason];
    const fault =
      skru.refusal(view, move) ??
      (type === move.type && isTrue(facts, move) ? undefined : 'untrue') ??
      (isBeaten(facts, move, legal) ? 'beaten' : undefined);
    if (!fault) return [];
    const hand = facts.mine.map((cell) => (facts.isSeen(cell) ? cell.card : '?')).join(' ');
    return `${fault}: ${reason} ${JSON.stringify(move)} with ${hand}, ${state.held} on ${facts.centre}`;
  });
}

/** Seat 0 has seen its whole hand. The stock is the rest of the deck, under `top`. */
function knownHand(hand: readonly Card[], centre: Card, top: Card, caller?: number) {
  const stock = deckFor(3);
  const dealt = [...hand, centre, top].filter(
    (card) => stock.includes(card) && stock.splice(stock.indexOf(card), 1),
  );
  if (dealt.length < hand.length + 2) return undefined;
  const others = [stock.splice(8, 4), stock.splice(16, 4)].map((cards) => cards.join(' '));
  const start = arranged({
    hands: [hand.join(' '), ...others],
    stock: [top, ...stock].join(' '),
    discards: centre,
    options: { memoryAid: true },
    turnsTaken: caller ? 12 : 3,
  });
  const seen = { ...start.state.players[0], hand: hand.map((card) => ({ card, seenBy: [0] })) };
  return { ...start, state: { ...start.state, caller, players: start.state.players.with(0, seen) } };
}

function knowledgeAt(position: SkruPosition) {
  const view = viewAt(position);
  return { view, memory: bot.observe(bot.blank, view, []) };
}

const KINDS = [...new Set(deckFor(3))];
const handsOf = (size: number, kinds = KINDS): Card[][] =>
  size === 0
    ? [[]]
    : kinds.flatMap((card, nth) => handsOf(size - 1, kinds.slice(nth)).map((rest) => [card, ...rest]));

describe('with a hand that is fully known', () => {
  const drawn = after(knownHand(['2', '4', '6', '1'], '9', '3'), { type: 'draw' });

  test('a 3 goes in place of the 6, and any other place has its price', () => {
    const advice = [0, 1, 2, 3].map((slot) =>
      bot.advise(knowledgeAt(drawn), seededRng(`${slot}`), { type: 'keep', slot }),
    );
    for (const each of advice)
      expect(each).toMatchObject({ move: { type: 'keep', slot: 2 }, reason: 'keep-lower' });
    const [two, , six, one] = advice.map(({ cost }) => cost);
    expect(six).toBe(0);
    expect(Math.min(two, one)).toBeGreaterThan(0.5);
  });

  test('the checks catch bad advice', () => {
    const advice = [0, 1, 2].map((slot) => ({ move: { type: 'keep', slot } as const, reason: 'keep-lower' }));
    expect(faultsOf(drawn, advice).map((fault) => fault.split(':')[0])).toEqual(['untrue', 'beaten']);
  });

  const hands = sample(
    [1, 2, 3, 4].flatMap((size) => handsOf(size)),
    20,
    'skru hands',
  );

  // The coach chooses among these moves, so this covers whatever its deals lead it to.
  test.each(KINDS)('every move that may be advised is sound, with a %s in the centre or drawn', (card) => {
    const rng = seededRng('known');
    const faults = hands.flatMap((hand, nth) => {
      // A hand with a card more than the deck holds is left out.
      const other = KINDS.find((kind) => kind !== card && !hand.includes(kind));
      const caller = (nth + KINDS.indexOf(card)) % 3 === 0 ? 2 : undefined;
      const [begun, drawing] = [knownHand(hand, card, other, caller), knownHand(hand, other, card, caller)];
      if (!begun) return [];
      const holding = after(drawing, { type: 'draw' });
      const using = powerOf(card) ? [after(holding, { type: 'discard' })] : [];
      return [begun, holding, ...using].flatMap((each) => faultsOf(each, soundMoves(knowledgeAt(each), rng)));
    });
    expect(faults).toEqual([]);
  });
});

const TABLES: [Contender[], object][] = [
  [['normal', 'easy'], {}],
  [['normal', 'easy', 'random', 'normal'], { thief: true, shieldCaller: true, greenOnRed: true }],
  [['normal', 'easy', 'easy', 'normal'], { thief: true, teams: true, wrongReplicate: 'stock' }],
  [['easy', 'normal', 'normal', 'easy', 'normal', 'random', 'normal'], { callAfter: 'threeTurns' }],
];

/** Each decision of some matches, with what its player knew. */
function* decisions(players: Contender[], options: object, matches: number) {
  for (let match = 0; match < matches; match++) {
    const { positions } = selfPlay({
      game: skru,
      bot,
      players,
      options: { ...options, rounds: 3 },
      seed: `coach ${match}`,
    });
    const known = players.map((_, seat) => knowledgeThrough(skru, bot, positions, seat));
    for (const position of positions) {
      const { active, phase } = position.state;
      if (['opening', 'look', 'between', 'over'].includes(phase)) continue;
      yield { position, knowledge: known[active][position.step] };
    }
  }
}

describe('in matches', () => {
  test('every move that may be advised is sound, and what is called probable mostly comes true', () => {
    const rng = seededRng('matches');
    const faults = [];
    const outcomes = Object.fromEntries(Object.keys(FORECASTS).map((reason) => [reason, []]));
    const given = new Set();
    for (const [players, options] of TABLES) {
      for (const { position, knowledge } of decisions(players, options, repeats(1, 25))) {
        const moves = soundMoves(knowledge, rng);
        faults.push(...faultsOf(position, moves));
        for (const { move, reason } of moves) {
          given.add(reason);
          outcomes[reason]?.push(Number(FORECASTS[reason](factsOf(position.state, move))));
        }
      }
    }
    expect(faults).toEqual([]);
    expect(given.size).toBeGreaterThanOrEqual(repeats(15, Object.keys(CLAIMS).length));
    for (const [reason, each] of Object.entries(outcomes))
      expect(sum(each) / each.length, reason).toBeGreaterThan(0.5);
  });

  test.each(TABLES)('the advice is sound at a table of %j with %j', (players, options) => {
    const all = [...decisions(players, options, 1)];
    const asked = seededRng('asked').shuffle(all).slice(0, repeats(8, 200));
    const faults = asked.flatMap(({ position, knowledge }) =>
      faultsOf(position, [bot.advise(knowledge, seededRng('advice'))]),
    );
    expect(faults).toEqual([]);
  });
});
