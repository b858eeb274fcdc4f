import {
  allowedMove,
  apply,
  at,
  begin,
  chanceOf,
  hashText,
  Refusal,
  resolveOptions,
  standardDecks,
  type Card,
  type Game,
  type Position,
} from '@facedown/engine';
import type { Move } from '../moves.ts';
import { phaseBeforeDraw } from '../rules.ts';
import type { Cell, Golf, GolfOptions, State } from '../state.ts';

/** A hole in progress, written out for a test. Seat 0 is to play. */
export interface Layout {
  /** Row by row, with face-down cards in brackets: `KS (5H) 7D / 3C (9S) (2D)`. */
  readonly grids: readonly string[];
  /** Top card first, in both piles. The stock is a whole deck unless it is given. */
  readonly stock?: string;
  readonly discards?: string;
  readonly options?: Partial<GolfOptions>;
  readonly also?: Partial<State>;
}

export interface Hole extends Position<Golf> {
  /** The hole after the awaited seats make these moves, such as `draw, swap 2, take, discard, flip 0`. */
  play(moves: string): Hole;
  /** The code with which a move is refused, if it is. */
  refusal(move: string, seat?: number): string | undefined;
}

const chance = chanceOf(hashText('golf'));

function words(text: string): string[] {
  return text.split(/[\s/]+/).filter((word) => word !== '');
}

/** Rows of cards as the rules write them, `7 K / 7 JH`. A card without a suit has one for its row. */
export function rowsOf(text: string): Card[][] {
  return text
    .split(' / ')
    .map((row, index) =>
      words(row).map((word) => (/JK|\?|[SHDC]$/.test(word) ? word : word + at('SHD', index)) as Card),
    );
}

export function moveOf(text: string): Move {
  const [type, slot] = words(text);
  if (type === 'draw' || type === 'take')
    return { type: 'draw', from: type === 'draw' ? 'stock' : 'discard' };
  return (slot === undefined ? { type } : { type, slot: Number(slot) }) as Move;
}

function cellOf(word: string): Cell {
  return { card: word.replace(/[()]/g, '') as Card, up: !word.startsWith('(') };
}

function holeAt(game: Game<Golf>, position: Position<Golf>): Hole {
  const step = (from: Position<Golf>, text: string, seat = at(from.waiting, 0)): Position<Golf> =>
    apply(game, from, { by: 'person', seat, move: allowedMove(game, from, seat, moveOf(text)) }, chance);
  return {
    ...position,
    play: (moves) =>
      holeAt(
        game,
        moves.split(',').reduce((from, text) => step(from, text), position),
      ),
    refusal(move, seat) {
      try {
        step(position, move, seat);
        return undefined;
      } catch (error) {
        if (error instanceof Refusal) return error.code;
        throw error;
      }
    },
  };
}

export function dealt(game: Game<Golf>, seatCount: number, options: Partial<GolfOptions> = {}): Hole {
  return holeAt(game, begin(game, resolveOptions(game.options, options, seatCount), seatCount, chance));
}

export function arranged(game: Game<Golf>, { grids, stock, discards = 'QC', options, also }: Layout): Hole {
  const start = dealt(game, grids.length, options);
  const pile = (text: string): Card[] => words(text).toReversed() as Card[];
  const state: State = {
    ...start.state,
    dealer: grids.length - 1,
    active: 0,
    players: grids.map((grid) => ({
      grid: words(grid).map(cellOf),
      scores: [],
      ready: false,
      looking: false,
    })),
    stock: stock === undefined ? standardDecks(1, { jokers: false }) : pile(stock),
    discards: pile(discards),
    ...also,
  };
  const phased = { ...state, phase: phaseBeforeDraw(state) };
  return holeAt(game, { ...start, state: phased, events: [], waiting: [state.active] });
}
