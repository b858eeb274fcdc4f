import { NOBODY } from '@facedown/engine';
import * as v from 'valibot';

export const MOST_SEATS = 8;

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const place = v.strictObject({ seat: index, slot: index });

const moveShape = v.variant('type', [
  /** Puts the centre card in a slot. */
  v.strictObject({ type: v.literal('take'), slot: index }),
  v.strictObject({ type: v.literal('replicate'), slot: index }),
  v.strictObject({ type: v.literal('draw') }),
  v.strictObject({ type: v.literal('call') }),
  /** Puts the drawn card in a slot. */
  v.strictObject({ type: v.literal('keep'), slot: index }),
  v.strictObject({ type: v.literal('discard') }),
  /** Uses a 7, 8, 9, 10 or eye, or begins a `seeSwap`. */
  v.strictObject({
    type: v.literal('look'),
    places: v.pipe(v.array(place), v.maxLength(MOST_SEATS), v.readonly()),
  }),
  v.strictObject({ type: v.literal('swap'), slot: index, otherSeat: index, otherSlot: index }),
  /** Uses a replica. */
  v.strictObject({ type: v.literal('shed'), slot: index }),
  v.strictObject({ type: v.literal('decline') }),
  v.strictObject({ type: v.literal('endLook') }),
  v.strictObject({ type: v.literal('ready') }),
  v.strictObject({ type: v.literal('give'), slot: index, otherSeat: index }),
  /** Makes the next player miss their turn. */
  v.strictObject({ type: v.literal('ping') }),
  /** Names the opponent who is thought to hold the thief, or with -1, nobody. */
  v.strictObject({
    type: v.literal('accuse'),
    suspect: v.pipe(v.number(), v.safeInteger(), v.minValue(NOBODY)),
  }),
]);

export type Move = Readonly<v.InferOutput<typeof moveShape>>;

export function readMove(input: unknown): Move | undefined {
  const read = v.safeParse(moveShape, input, { abortEarly: true });
  return read.success ? read.output : undefined;
}
