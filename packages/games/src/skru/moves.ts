import { NOBODY } from '@facedown/engine';
import * as z from 'zod/mini';

export const MOST_SEATS = 8;

const index = z.int().check(z.gte(0));
const place = z.strictObject({ seat: index, slot: index });

const moveShape = z.discriminatedUnion('type', [
  /** Puts the centre card in a slot. */
  z.strictObject({ type: z.literal('take'), slot: index }),
  z.strictObject({ type: z.literal('replicate'), slot: index }),
  z.strictObject({ type: z.literal('draw') }),
  z.strictObject({ type: z.literal('call') }),
  /** Puts the drawn card in a slot. */
  z.strictObject({ type: z.literal('keep'), slot: index }),
  z.strictObject({ type: z.literal('discard') }),
  /** Uses a 7, 8, 9, 10 or eye, or begins a `seeSwap`. */
  z.strictObject({
    type: z.literal('look'),
    places: z.readonly(z.array(place).check(z.maxLength(MOST_SEATS))),
  }),
  z.strictObject({ type: z.literal('swap'), slot: index, otherSeat: index, otherSlot: index }),
  /** Uses a replica. */
  z.strictObject({ type: z.literal('shed'), slot: index }),
  z.strictObject({ type: z.literal('decline') }),
  z.strictObject({ type: z.literal('endLook') }),
  z.strictObject({ type: z.literal('ready') }),
  z.strictObject({ type: z.literal('give'), slot: index, otherSeat: index }),
  /** Makes the next player miss their turn. */
  z.strictObject({ type: z.literal('ping') }),
  /** Names the opponent who is thought to hold the thief, or with -1, nobody. */
  z.strictObject({ type: z.literal('accuse'), suspect: z.int().check(z.gte(NOBODY)) }),
]);

export type Move = Readonly<z.infer<typeof moveShape>>;

export function readMove(input: unknown): Move | undefined {
  return moveShape.safeParse(input).data;
}
