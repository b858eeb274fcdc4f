import { at, HIDDEN, type SeatView } from '@facedown/engine';
import { isToMove } from '../rounds.ts';
import * as z from 'zod/mini';
import type { Phase } from './schema.ts';
import type { Code, Golf } from './state.ts';

const slot = z.int().check(z.gte(0));

const moveShape = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('flip'), slot }),
  z.strictObject({ type: z.literal('draw'), from: z.enum(['stock', 'discard']) }),
  z.strictObject({ type: z.literal('swap'), slot }),
  z.strictObject({ type: z.literal('discard') }),
  /** Declines to turn a card up after a discard. */
  z.strictObject({ type: z.literal('pass') }),
  z.strictObject({ type: z.literal('ready') }),
]);

export type Move = Readonly<z.infer<typeof moveShape>>;

const OFFERED: Readonly<
  Record<Phase, { readonly moves: readonly Move['type'][]; readonly otherwise: Code }>
> = {
  open: { moves: ['flip'], otherwise: 'turn-up-first' },
  draw: { moves: ['draw'], otherwise: 'draw-first' },
  place: { moves: ['swap', 'discard'], otherwise: 'place-first' },
  flip: { moves: ['flip', 'pass'], otherwise: 'must-turn-up' },
  between: { moves: ['ready'], otherwise: 'hole-over' },
  over: { moves: [], otherwise: 'hole-over' },
};

export function readMove(input: unknown): Move | undefined {
  return moveShape.safeParse(input).data;
}

export function refusal({ shared, own }: SeatView<Golf>, move: Move): Code | undefined {
  const { rules, phase } = shared;
  const { grid } = at(shared.players, own.seat);
  if (!isToMove(shared, own.seat)) return 'not-your-turn';
  if (!OFFERED[phase].moves.includes(move.type)) return OFFERED[phase].otherwise;
  if ('slot' in move && move.slot >= grid.length) return 'no-such-card';
  switch (move.type) {
    case 'flip':
      return grid[move.slot] === HIDDEN ? undefined : 'already-face-up';
    case 'swap':
      return rules.swapFaceUp || grid[move.slot] === HIDDEN ? undefined : 'face-down-only';
    case 'discard':
      return rules.mustSwapDiscard && shared.held !== HIDDEN ? 'must-swap' : undefined;
    case 'pass':
      return rules.flipOnDiscard === 'must' ? 'must-turn-up' : undefined;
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
  ];
  return everyMove.filter((move) => refusal(view, move) === undefined);
}
