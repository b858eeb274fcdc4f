import { schema, t } from '@colyseus/schema';
import type { Card, HIDDEN, NO_CARD } from '@facedown/engine';
import type { Plain } from '../plain.ts';

/** A card of a grid as everybody sees it. */
export type Face = Card | typeof HIDDEN;

/** The first four are the parts of a turn: turn two up, take a card, place it, turn one up after a discard. */
export type Phase = 'open' | 'draw' | 'place' | 'flip' | 'between' | 'over';
export type Pile = 'stock' | 'discard';
export type FlipOnDiscard = 'never' | 'may' | 'must';

const RulesSchema = schema(
  {
    rows: t.uint8(),
    decks: t.uint8(),
    openingFlips: t.uint8(),
    swapFaceUp: t.boolean(),
    holes: t.uint8(),
    twoValue: t.int8(),
    jokers: t.boolean(),
    jokerValue: t.int8(),
    mustSwapDiscard: t.boolean(),
    flipOnDiscard: t.string<FlipOnDiscard>(),
    lastLap: t.boolean(),
  },
  'GolfRules',
);

const PlayerSchema = schema(
  {
    /** Row by row, three to a row. */
    grid: t.array<Face>('string'),
    /** One for each finished hole. */
    scores: t.array('int16'),
    ready: t.boolean(),
  },
  'GolfPlayer',
);

export const SharedSchema = schema(
  {
    rules: t.ref(RulesSchema),
    players: t.array(PlayerSchema),
    hole: t.uint8(),
    dealer: t.uint8(),
    active: t.uint8(),
    phase: t.string<Phase>(),
    stockSize: t.uint8(),
    discardSize: t.uint8(),
    discard: t.string<Card | typeof NO_CARD>(),
    /** The card in the active player's hand: hidden if it came from the stock, shown if from the discard pile. */
    held: t.string<Face | typeof NO_CARD>(),
    /** Whose grid went all face up first, or -1. */
    closer: t.int8(),
    /** The grid card that the last move placed or turned up; the seat is -1 if it touched none. */
    lastSeat: t.int8(),
    lastSlot: t.uint8(),
  },
  'GolfShared',
);

export const OwnSchema = schema({ seat: t.uint8(), held: t.string<Card | typeof NO_CARD>() }, 'GolfOwn');

/** The variant's fixed rules together with the host's options. */
export type Rules = Plain<typeof RulesSchema>;
export type Shared = Plain<typeof SharedSchema>;
export type Own = Plain<typeof OwnSchema>;
