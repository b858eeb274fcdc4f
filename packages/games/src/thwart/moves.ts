import { at, isCard, type Card, type SeatView } from '@facedown/engine';
import { isToMove } from '../rounds.ts';
import * as v from 'valibot';
import { withAllAdditions } from './additions.ts';
import { FULL_HAND } from './cards.ts';
import type { Phase } from './schema.ts';
import { NO_PLAY, placesFor, proposeLayDown, previewPlay, withAddition } from './preview.ts';
import type { Code, Move, Play, Thwart } from './state.ts';

const anyCard = v.custom<Card>(isCard);

/** The length is checked before any item is, so a huge list costs nothing. */
function handful<Item extends v.GenericSchema>(item: Item) {
  return v.pipe(
    v.custom<v.InferInput<Item>[]>((input) => Array.isArray(input) && input.length <= FULL_HAND),
    v.array(item),
  );
}

const moveShape = v.variant('type', [
  v.strictObject({ type: v.literal('draw'), from: v.picklist(['stock', 'discard']) }),
  v.strictObject({
    type: v.literal('play'),
    groups: handful(handful(anyCard)),
    additions: handful(
      v.strictObject({
        group: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
        card: anyCard,
        end: v.picklist(['low', 'high']),
      }),
    ),
  }),
  v.strictObject({ type: v.literal('discard'), card: anyCard }),
  v.strictObject({ type: v.literal('ready') }),
]);

const OFFERED: Readonly<
  Record<Phase, { readonly moves: readonly Move['type'][]; readonly otherwise: Code }>
> = {
  draw: { moves: ['draw'], otherwise: 'draw-first' },
  play: { moves: ['play', 'discard'], otherwise: 'already-drawn' },
  discard: { moves: ['discard'], otherwise: 'must-discard' },
  between: { moves: ['ready'], otherwise: 'hand-over' },
  over: { moves: [], otherwise: 'hand-over' },
};

export function readMove(input: unknown): Move | undefined {
  const read = v.safeParse(moveShape, input, { abortEarly: true });
  return read.success ? read.output : undefined;
}

/** The different cards that may be discarded: not the one just taken, nor its twin, while there is any other. */
export function discardable({ shared, own }: SeatView<Thwart>): Card[] {
  const cards = [...new Set(own.hand)];
  const { drew } = at(shared.players, own.seat);
  return cards.length > 1 ? cards.filter((card) => card !== drew) : cards;
}

function playRefusal(view: SeatView<Thwart>, play: Play): Code | undefined {
  if (play.groups.length === 0 && play.additions.length === 0) return 'empty-play';
  const preview = previewPlay(view, play);
  return 'code' in preview ? preview.code : undefined;
}

export function refusal(view: SeatView<Thwart>, move: Move): Code | undefined {
  const { shared, own } = view;
  const { phase } = shared;
  if (!isToMove(shared, own.seat)) return 'not-your-turn';
  if (!OFFERED[phase].moves.includes(move.type)) return OFFERED[phase].otherwise;
  switch (move.type) {
    case 'draw':
      if (move.from === 'discard') return shared.discardSize > 0 ? undefined : 'discard-empty';
      return shared.stockSize > 0 || shared.discardSize > 1 ? undefined : 'stock-empty';
    case 'discard':
      if (!own.hand.includes(move.card)) return 'not-in-hand';
      return discardable(view).includes(move.card) ? undefined : 'just-taken';
    case 'play':
      return playRefusal(view, move);
    case 'ready':
      return undefined;
  }
}

/** There are too many plays to list, so these stand for the rest: a lay-down or each single addition, and the most that can be played. */
function* samplePlays(view: SeatView<Thwart>): Generator<Play> {
  const layDown = proposeLayDown(view);
  const smallest = layDown
    ? [layDown]
    : [...new Set(view.own.hand)]
        .flatMap((card) => placesFor(view, card))
        .map((addition) => withAddition(NO_PLAY, addition));
  if (smallest.length === 0) return;
  yield* smallest;
  const fullest = withAllAdditions(view, layDown ?? NO_PLAY);
  if (fullest.additions.length > (layDown ? 0 : 1)) yield fullest;
}

/** One at a time, so that the server, which takes only the first, never searches for the fullest play. */
export function* legalMoves(view: SeatView<Thwart>): Generator<Move> {
  const { phase, active } = view.shared;
  if (active === view.own.seat && (phase === 'play' || phase === 'discard')) {
    if (phase === 'play') yield* samplePlays(view);
    yield* discardable(view).map((card): Move => ({ type: 'discard', card }));
    return;
  }
  const others: Move[] = [
    { type: 'draw', from: 'stock' },
    { type: 'draw', from: 'discard' },
    { type: 'ready' },
  ];
  yield* others.filter((move) => refusal(view, move) === undefined);
}
