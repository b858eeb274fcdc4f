import { at, HIDDEN, NOBODY, type Seat, type SeatView } from '@facedown/engine';
import { isToMove } from '../rounds.ts';
import * as v from 'valibot';
import { countDown, flipsOwed, isOpeningTogether } from './reading.ts';
import type { Phase, Shared } from './schema.ts';
import type { Code, Golf } from './state.ts';

const slot = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const moveShape = v.variant('type', [
  v.strictObject({ type: v.literal('flip'), slot }),
  v.strictObject({ type: v.literal('draw'), from: v.picklist(['stock', 'discard']) }),
  v.strictObject({ type: v.literal('swap'), slot }),
  v.strictObject({ type: v.literal('discard') }),
  /** Declines to turn a card up after a discard. */
  v.strictObject({ type: v.literal('pass') }),
  v.strictObject({ type: v.literal('ready') }),
  v.strictObject({ type: v.literal('endLook') }),
  /** Goes out, instead of taking a card. */
  v.strictObject({ type: v.literal('knock') }),
]);

export type Move = Readonly<v.InferOutput<typeof moveShape>>;

const OFFERED: Readonly<
  Record<Phase, { readonly moves: readonly Move['type'][]; readonly otherwise: Code }>
> = {
  look: { moves: ['endLook'], otherwise: 'look-first' },
  open: { moves: ['flip'], otherwise: 'turn-up-first' },
  draw: { moves: ['draw', 'flip', 'knock'], otherwise: 'draw-first' },
  place: { moves: ['swap', 'discard'], otherwise: 'place-first' },
  flip: { moves: ['flip', 'pass'], otherwise: 'must-turn-up' },
  between: { moves: ['ready'], otherwise: 'hole-over' },
  over: { moves: [], otherwise: 'hole-over' },
};

export function readMove(input: unknown): Move | undefined {
  const read = v.safeParse(moveShape, input, { abortEarly: true });
  return read.success ? read.output : undefined;
}

function isAwaited(shared: Shared, seat: Seat): boolean {
  if (!isOpeningTogether(shared)) return isToMove(shared, seat);
  return at(shared.players, seat).looking || flipsOwed(shared, seat) > 0;
}

/** Whether a player with so many cards face down may turn none up after a discard. */
export function mayPass({ flipOnDiscard }: Shared['rules'], down: number): boolean {
  return flipOnDiscard === 'mustButLast' ? down === 1 : flipOnDiscard !== 'must';
}

export function refusal({ shared, own }: SeatView<Golf>, move: Move): Code | undefined {
  const { rules, phase } = shared;
  const { grid } = at(shared.players, own.seat);
  if (!isAwaited(shared, own.seat)) return 'not-your-turn';
  if (!OFFERED[phase].moves.includes(move.type)) return OFFERED[phase].otherwise;
  if (phase === 'draw' && move.type === 'flip' && !rules.flipAsTurn) return 'draw-first';
  if ('slot' in move && move.slot >= grid.length) return 'no-such-card';
  switch (move.type) {
    case 'flip':
      return grid[move.slot] === HIDDEN ? undefined : 'already-face-up';
    case 'swap':
      return rules.swapFaceUp || grid[move.slot] === HIDDEN ? undefined : 'face-down-only';
    case 'discard':
      return rules.mustSwapDiscard && shared.held !== HIDDEN ? 'must-swap' : undefined;
    case 'pass':
      return mayPass(rules, countDown(grid)) ? undefined : 'must-turn-up';
    case 'knock':
      if (!rules.knock) return 'no-knocking';
      return shared.closer === NOBODY ? undefined : 'already-out';
    default:
      return undefined;
  }
}

export function legalMoves(view: SeatView<Golf>): Move[] {
  const slots = [...at(view.shared.players, view.own.seat).grid.keys()];
  const everyMove: Move[] = [
    { type: 'draw', from: 'stock' },
    { type: 'draw', from: 'discard' },
    ...slots.map((each): Move => ({ type: 'flip', slot: each })),
    ...slots.map((each): Move => ({ type: 'swap', slot: each })),
    { type: 'discard' },
    { type: 'pass' },
    { type: 'ready' },
    { type: 'endLook' },
    { type: 'knock' },
  ];
  return everyMove.filter((move) => refusal(view, move) === undefined);
}
