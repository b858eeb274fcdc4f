import { allSeats, at, NO_CARD, type SeatView } from '@facedown/engine';
import * as v from 'valibot';
import { FACES, type Card } from './cards.ts';
import { cellsFor, covers, fits, openCells, ROUTINES } from './placing.ts';
import type { Own, Phase } from './schema.ts';
import type { Code, Routines } from './state.ts';

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const face = v.picklist(FACES);

const moveShape = v.variant('type', [
  v.strictObject({ type: v.literal('play'), card: face, cell: index }),
  v.strictObject({ type: v.literal('draw') }),
  /** Ends the turn with the drawn card in hand. */
  v.strictObject({ type: v.literal('keep') }),
  v.strictObject({ type: v.literal('guess'), target: index, routine: v.picklist(ROUTINES) }),
  /** The two penalties between which the winner of a guess chooses. */
  v.strictObject({ type: v.literal('give'), card: face }),
  v.strictObject({ type: v.literal('makeDraw') }),
  v.strictObject({ type: v.literal('change') }),
  v.strictObject({ type: v.literal('ready') }),
]);

export type Move = Readonly<v.InferOutput<typeof moveShape>>;
export type Play = Extract<Move, { type: 'play' }>;

const OFFERED: Readonly<
  Record<Phase, { readonly moves: readonly Move['type'][]; readonly otherwise: Code }>
> = {
  play: { moves: ['play', 'draw', 'guess', 'change'], otherwise: 'play-or-draw' },
  drawn: { moves: ['play', 'keep'], otherwise: 'play-or-keep' },
  penalty: { moves: ['give', 'makeDraw'], otherwise: 'choose-penalty' },
  between: { moves: ['ready'], otherwise: 'game-over' },
  over: { moves: [], otherwise: 'game-over' },
};

export function readMove(input: unknown): Move | undefined {
  const read = v.safeParse(moveShape, input, { abortEarly: true });
  return read.success ? read.output : undefined;
}

/** The cards that a seat may try to lay: after a draw, only the drawn one. */
export function cardsInPlay({ hand, drawn }: Own): Card[] {
  return drawn === NO_CARD ? [...new Set(hand)] : [drawn];
}

function isAwaited({ shared, own }: SeatView<Routines>): boolean {
  if (shared.phase === 'between') return !at(shared.players, own.seat).ready;
  return own.seat === (shared.phase === 'penalty' ? shared.chooser : shared.active);
}

function playRefusal({ shared, own }: SeatView<Routines>, { card, cell }: Play): Code | undefined {
  const { grid, lastCell } = shared;
  const under = grid[cell];
  if (!own.hand.includes(card)) return 'not-in-hand';
  if (own.drawn !== NO_CARD && card !== own.drawn) return 'drawn-card-only';
  if (!under) return 'no-such-cell';
  if (!covers(card, under)) return 'too-low';
  return fits({ card, grid, cell, routine: own.routine, lastCell }) ? undefined : 'routine-forbids';
}

export function refusal(view: SeatView<Routines>, move: Move): Code | undefined {
  const { shared, own } = view;
  if (!isAwaited(view)) return 'not-your-turn';
  if (!OFFERED[shared.phase].moves.includes(move.type)) return OFFERED[shared.phase].otherwise;
  switch (move.type) {
    case 'play':
      return playRefusal(view, move);
    case 'draw':
      return openCells(own.hand, own.routine, shared).length > 0 ? 'must-play' : undefined;
    case 'guess':
      if (!shared.mayGuess) return 'already-guessed';
      return move.target === own.seat || move.target >= shared.players.length
        ? 'no-such-opponent'
        : undefined;
    case 'give':
      return own.hand.includes(move.card) ? undefined : 'not-in-hand';
    case 'change':
      return at(shared.players, own.seat).mayChange ? undefined : 'already-changed';
    default:
      return undefined;
  }
}

/** Every way to lay a card, whoever's turn it is. */
export function plays({ shared, own }: SeatView<Routines>): Play[] {
  return cardsInPlay(own).flatMap((card) =>
    cellsFor(card, own.routine, shared).map((cell): Play => ({ type: 'play', card, cell })),
  );
}

export function legalMoves(view: SeatView<Routines>): Move[] {
  if (!isAwaited(view)) return [];
  const everyMove: Move[] = [
    ...plays(view),
    { type: 'draw' },
    { type: 'keep' },
    ...allSeats(view.shared.players.length).flatMap((target) =>
      ROUTINES.map((routine): Move => ({ type: 'guess', target, routine })),
    ),
    ...cardsInPlay(view.own).map((card): Move => ({ type: 'give', card })),
    { type: 'makeDraw' },
    { type: 'change' },
    { type: 'ready' },
  ];
  return everyMove.filter((move) => refusal(view, move) === undefined);
}
