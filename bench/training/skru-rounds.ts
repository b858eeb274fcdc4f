// Rounds of Skru in the bots' own simulation, in which one seat plays by a network and notes what it could learn.
import { allSeats, HIDDEN, NOBODY, pick, sum, type Rng, type Seat } from '../../packages/engine/src/index.ts';
import { easyMove } from '../../packages/games/src/skru/bot/easy.ts';
import { FEATURE_COUNT, featuresOf, poolOf } from '../../packages/games/src/skru/bot/features.ts';
import {
  bestOf,
  OUTPUT,
  UNIT,
  valuedMoves,
  type Judge,
  type Valued,
} from '../../packages/games/src/skru/bot/learned.ts';
import type { Layer } from '../../packages/games/src/skru/bot/network.ts';
import { normalMove } from '../../packages/games/src/skru/bot/normal.ts';
import type { Stakes } from '../../packages/games/src/skru/bot/stakes.ts';
import { play, scoresOf } from '../../packages/games/src/skru/bot/playout.ts';
import { copyOf, type SimulatedRound } from '../../packages/games/src/skru/bot/simulated-round.ts';
import { EVERYBODY, knows, slotOf, UNSEEN, type Slot } from '../../packages/games/src/skru/bot/slots.ts';
import { deckFor, type Card, type Move, type Rules } from '../../packages/games/src/skru/index.ts';
import { HAND_SIZE, OPENING_SLOTS } from '../../packages/games/src/skru/rounds.ts';
import type { Example } from './descent.ts';

export interface Lesson {
  readonly network: readonly Layer[];
  readonly rules: Rules;
  readonly seatCount: number;
  readonly seat: Seat;
  readonly stakes: Stakes;
  /** The opponent who plays as `easy`, or -1. The others play as `normal`. */
  readonly beginner: Seat;
  readonly rng: Rng;
}

/** How much of a position's target is what followed, and not the value of the next decision: TD's lambda. */
const HINDSIGHT = 0.3;

/** A move that looks this much worse than the best is tried beside it only one time in `oneIn`. */
const POOR = { by: 3 / UNIT, oneIn: 8 };

/** What comes of a call is mostly luck, so it counts for less, and is averaged over several orders of the stock. */
const CALL_WEIGHT = 0.3;
const TRIES_OF_A_CALL = 4;

interface Table {
  readonly round: SimulatedRound;
  /** The first card is this turn's. It goes to the bottom if it is not drawn, so that two lines of play share their luck. */
  readonly stock: Slot[];
  /** The discards below the centre card. */
  readonly buried: Slot[];
  isOver: boolean;
}

/** A move, and what it was judged by. */
interface Choice extends Valued {
  readonly judge: Judge;
}

function dealt({ rules, seatCount, rng }: Lesson): Table {
  const stock = rng.shuffle(deckFor(seatCount, rules)).map((card) => slotOf(card, 0));
  const hands = allSeats(seatCount).map((seat) =>
    stock
      .splice(-HAND_SIZE)
      .map(({ card }, slot) => slotOf(card as Card, OPENING_SLOTS.includes(slot) ? 1 << seat : 0)),
  );
  const round: SimulatedRound = {
    hands,
    stock: [],
    callsOpen: rules.callAfter === 'threeLaps' ? 3 * seatCount : 3,
    rules,
    centre: slotOf((stock.pop() as Slot).card as Card, EVERYBODY),
    held: UNSEEN,
    phase: 'choose',
    power: '',
    offered: undefined,
    active: 0,
    caller: NOBODY,
    turnsTaken: 0,
    unchanged: 0,
  };
  return { round, stock, buried: [], isOver: false };
}

/** The round as the active seat knows it. The cards that this hides are added to `unseen`. */
function asKnown(round: SimulatedRound, unseen: Slot[]): SimulatedRound {
  const hide = (slot: Slot | null): Slot | null => {
    if (!slot || knows(round.active, slot)) return slot;
    unseen.push(slot);
    return { card: HIDDEN, points: 0, seenBy: slot.seenBy, cap: slot.cap };
  };
  return { ...round, hands: round.hands.map((hand) => hand.map(hide)) };
}

function makeMove(table: Table, move: Move, rng: Rng): void {
  const { round, stock, buried } = table;
  const { centre, phase } = round;
  if (stock.length === 0 && move.type === 'draw') stock.push(...rng.shuffle(buried.splice(0)));
  const top = phase === 'choose' ? stock.shift() : undefined;
  if (top && move.type === 'draw') {
    round.held = top;
    round.phase = 'place';
    return;
  }
  if (top) stock.push(top);
  table.isOver = !play(round, move);
  if (round.centre !== centre && move.type !== 'take') buried.push(slotOf(centre.card as Card, 0));
}

function playOpponents(table: Table, { seat, beginner, rng }: Lesson): void {
  const { round } = table;
  while (!table.isOver && round.active !== seat)
    makeMove(table, round.active === beginner ? easyMove(round, rng) : normalMove(round), rng);
}

function judged({ round, stock }: Table, { network, stakes }: Lesson): Choice[] {
  const unseen = [...stock];
  const known = asKnown(round, unseen);
  const judge = { network, pool: poolOf(unseen), stakes };
  return valuedMoves(known, judge).map(({ move, value, position, output }) => ({
    move,
    value,
    position,
    output,
    judge,
  }));
}

/** Makes a move and the best ones after it, to the end of the turn. Gives the last. */
function finishTurn(table: Table, choice: Choice, lesson: Lesson): Choice {
  makeMove(table, choice.move, lesson.rng);
  return table.round.phase === 'choose' ? choice : finishTurn(table, bestOf(judged(table, lesson)), lesson);
}

function exampleOf({ position, judge, output }: Choice, target: number): Example {
  const features = new Float64Array(FEATURE_COUNT);
  featuresOf(position, judge.pool, judge.stakes, features);
  return { features, output, target, weight: output === OUTPUT.call ? CALL_WEIGHT : 1 };
}

function worthOf({ round }: Table, { stakes }: Lesson): number {
  return stakes.worth(scoresOf(round, NOBODY)) / UNIT;
}

function copyOfTable({ round, stock, buried }: Table, cut = 0): Table {
  const cards = [...stock.slice(cut), ...stock.slice(0, cut)];
  return { round: copyOf(round), stock: cards, buried: [...buried], isOver: false };
}

function worthOfCall(start: Table, lesson: Lesson): number {
  const worths = allSeats(TRIES_OF_A_CALL).map((nth) => {
    const table = copyOfTable(start, (nth * lesson.seatCount) % Math.max(1, start.stock.length));
    makeMove(table, { type: 'call' }, lesson.rng);
    playOpponents(table, lesson);
    return worthOf(table, lesson);
  });
  return sum(worths) / worths.length;
}

/** Tries a move on a copy of the table. Its target is the value at the end of the learner's next turn. */
function tried(start: Table, choice: Choice, lesson: Lesson): Example {
  if (choice.move.type === 'call') return exampleOf(choice, worthOfCall(start, lesson));
  const table = copyOfTable(start);
  const last = finishTurn(table, choice, lesson);
  playOpponents(table, lesson);
  if (table.isOver) return exampleOf(last, worthOf(table, lesson));
  return exampleOf(last, finishTurn(table, bestOf(judged(table, lesson)), lesson).value);
}

/** The choice that ended one of the learner's turns, and the moves that were tried beside those of that turn. */
interface Turn {
  readonly last: Choice;
  readonly others: Example[];
  /** What it is worth, if it was a call. */
  readonly worth: number | undefined;
}

function playTurn(table: Table, lesson: Lesson, groups: Example[][]): Turn {
  const others: Example[] = [];
  let draw: Choice | undefined;
  for (;;) {
    const choices = judged(table, lesson);
    const best = bestOf(choices);
    const isPoorTried = lesson.rng.int(POOR.oneIn) === 0;
    const rest = choices.filter(
      (each) => each !== best && (isPoorTried || each.value > best.value - POOR.by),
    );
    if (rest.length > 0) others.push(tried(table, pick(rest, lesson.rng), lesson));
    if (best.move.type === 'draw') draw = best;
    const worth = best.move.type === 'call' ? worthOfCall(table, lesson) : undefined;
    makeMove(table, best.move, lesson.rng);
    if (table.round.phase !== 'choose') continue;
    if (draw) groups.push([exampleOf(draw, best.value)]);
    return { last: best, others, worth };
  }
}

/** Plays a round and gives its scores. It adds to the list groups of examples that share their luck. */
export function playRound(lesson: Lesson, groups: Example[][]): readonly number[] {
  const table = dealt(lesson);
  const turns: Turn[] = [];
  for (playOpponents(table, lesson); !table.isOver; playOpponents(table, lesson))
    turns.push(playTurn(table, lesson, groups));

  let next = turns.at(-1)?.worth ?? worthOf(table, lesson);
  let surprise = 0;
  for (const { last, others } of turns.toReversed()) {
    const group = [exampleOf(last, next), ...others];
    groups.push(
      group.map(({ features, output, target, weight }) => ({
        features,
        output,
        target: target + surprise,
        weight,
      })),
    );
    surprise = HINDSIGHT * (next + surprise - last.value);
    next = last.value;
  }
  return scoresOf(table.round, NOBODY);
}
