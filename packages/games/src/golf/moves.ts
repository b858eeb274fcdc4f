import { at, HIDDEN, NOBODY, type Seat, type SeatView } from '@facedown/engine';
import { isToMove } from '../rounds.ts';
import * as z from 'zod/mini';
import { countDown, flipsOwed, isOpeningTogether } from './reading.ts';
import type { Phase, Shared } from './schema.ts';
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
  z.strictObject({ type: z.literal('endLook') }),
  /** Goes out, instead of taking a card. */
  z.strictObject({ type: z.literal('knock') }),
]);

export type Move = Readonly<z.infer<typeof moveShape>>;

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
  return moveShape.safeParse(input).data;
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
