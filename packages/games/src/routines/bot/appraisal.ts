import { allSeats, at, leftOf, sum, type Knowledge } from '@facedown/engine';
import { without, type Card } from '../cards.ts';
import { plays, type Move, type Play } from '../moves.ts';
import { ROUTINES, type Board, type Routine } from '../placing.ts';
import type { Routines } from '../state.ts';
import { closestRival, prospects, STUCK_GAIN, worthwhileChance } from './guessing.ts';
import { EMPTY_FILE, odds, stuckChances, suspects, withNote, type SeatClues, type Memory } from './memory.ts';
import { exposure, outlook } from './outlook.ts';
import { allowing, EVERY_ROUTINE } from './sets.ts';

type Known = Knowledge<Routines, Memory>;

/** A move, and how many cards it is worth beside the others. */
export interface Appraisal {
  readonly move: Move;
  readonly worth: number;
  /** The part of that which a guess brings. */
  readonly fromGuess?: number;
}

/** Going out, which nothing else comes near. */
const WIN = 6;
/** A right guess beside a wrong one: a card passes one way instead of the other. */
const GUESS_SWING = 4;
/** What it is worth that the next player has to draw, and that they have to when down to one card. */
const BLOCK = 1.5;
const BLOCK_LAST_CARD = 4;
/** Against holding on to a card that could have left the hand, which rarely pays. */
const HOARDING = 0.3;
/** The worth of an unspent change. It fades over the last few turns, when little time is left to use it. */
const CHANGE_IN_HAND = 0.9;
const FADING_TURNS = 3;

function most(appraisals: readonly Appraisal[]): number {
  return Math.max(...appraisals.map(({ worth }) => worth));
}

/** What it is worth to leave the next player this board, on which they may have to draw. */
function hindrance({ view: { shared, own }, memory }: Known, board: Board): number {
  const next = leftOf(own.seat, shared.players.length);
  const { handSize } = at(shared.players, next);
  const stuck = stuckChances(board, handSize);
  const chance = sum(odds(at(memory, next)).map((each, index) => each * at(stuck, index)));
  return handSize === 1 ? chance * BLOCK_LAST_CARD : (chance * BLOCK) / (shared.players.length - 1);
}

/** The ways to end a turn with a given routine: each play, and drawing or keeping where that is allowed. */
function endings(known: Known, routine: Routine, seatClues: SeatClues): Appraisal[] {
  const { shared, own } = known.view;
  const { grid, lastCell } = shared;
  const before = suspects(seatClues);
  const leaving = (hand: readonly Card[], left: number, board: Board): number =>
    outlook({ hand, routine, suspects: left }, board) - exposure(left, routine) + hindrance(known, board);
  const laying = ({ card, cell }: Play): number => {
    if (own.hand.length === 1) return WIN;
    const left = before & allowing({ card, under: at(grid, cell), cell, lastCell });
    return 1 + leaving(without(own.hand, card), left, { grid: grid.with(cell, card), lastCell: cell });
  };
  const laid = plays({ shared, own: { ...own, routine } }).map((move) => ({ move, worth: laying(move) }));
  if (shared.phase === 'drawn')
    return [...laid, { move: { type: 'keep' }, worth: leaving(own.hand, before, shared) - HOARDING }];
  if (laid.length > 0) return laid;
  const shown = suspects(withNote(seatClues, { type: 'draw', grid, lastCell }, own.hand.length));
  return [{ move: { type: 'draw' }, worth: leaving(own.hand, shown, shared) - STUCK_GAIN }];
}

/** The worth of the turn under a new routine, less that of still having the change to make. */
function afterChange(known: Known): number {
  const { own } = known.view;
  const others = ROUTINES.filter((routine) => routine !== own.routine);
  const mean = sum(others.map((routine) => most(endings(known, routine, EMPTY_FILE)))) / others.length;
  const turnsLeft = Math.min(own.hand.length, closestRival(known.view)) - 1;
  return mean - CHANGE_IN_HAND * Math.min(1, turnsLeft / FADING_TURNS);
}

function penalties({ view: { shared, own }, memory }: Known): Appraisal[] {
  const { routine } = own;
  // Whoever was guessed at is about to get a new routine, so their old one says nothing of what to keep.
  const keeping = (hand: readonly Card[]): number =>
    shared.guess.target === own.seat
      ? sum(ROUTINES.map((each) => outlook({ hand, routine: each, suspects: EVERY_ROUTINE }, shared))) /
        ROUTINES.length
      : outlook({ hand, routine, suspects: suspects(at(memory, own.seat)) }, shared);
  const giving = (card: Card): number => {
    const hand = without(own.hand, card);
    if (hand.length === 0) return WIN;
    const outAtOnce =
      shared.active === own.seat && hand.length === 1 && plays({ shared, own: { ...own, hand } }).length > 0;
    return outAtOnce ? WIN : 1 + keeping(hand);
  };
  return [
    ...[...new Set(own.hand)].map((card): Appraisal => ({
      move: { type: 'give', card },
      worth: giving(card),
    })),
    { move: { type: 'makeDraw' }, worth: keeping(own.hand) - HOARDING },
  ];
}

/** Every legal move of a game in progress, with its worth. */
export function appraise(known: Known): Appraisal[] {
  const { view, memory } = known;
  const { shared, own } = view;
  if (shared.phase === 'penalty') return penalties(known);
  const ends = endings(known, own.routine, at(memory, own.seat));
  if (shared.phase === 'drawn') return ends;

  // A guess and a change come on top of the rest of the turn, and on top of each other.
  const plain = most(ends);
  const changed = at(shared.players, own.seat).mayChange ? afterChange(known) : undefined;
  const bars = allSeats(shared.players.length).map((seat) =>
    seat === own.seat ? 1 : worthwhileChance(view, seat),
  );
  const gains = prospects(view, memory).map(({ move, chance }) => ({
    move,
    worth: GUESS_SWING * (chance - Math.min(1, at(bars, move.target))),
  }));
  const guesses = gains.map(({ move, worth }) => ({
    move,
    worth: worth + Math.max(plain, changed ?? plain),
    fromGuess: worth,
  }));
  // The change is listed first to win a tie: the routine that it brings is one more that no opponent holds.
  const fromGuess = Math.max(0, most(gains));
  const change: Appraisal[] =
    changed === undefined ? [] : [{ move: { type: 'change' }, worth: changed + fromGuess, fromGuess }];
  return [...ends, ...change, ...guesses];
}
