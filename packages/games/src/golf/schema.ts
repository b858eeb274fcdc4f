import { schema, t } from '@colyseus/schema';
import type { Card, HIDDEN, NO_CARD } from '@facedown/engine';
import type { Plain } from '../plain.ts';

/** A card of a grid as everybody sees it. */
export type Face = Card | typeof HIDDEN;

/**
 * Where cards stay down, a hole starts with everybody's `look`. The next four are the parts of a turn: turn the opening
 * cards up, take a card, place it, turn one up after a discard.
 */
export type Phase = 'look' | 'open' | 'draw' | 'place' | 'flip' | 'between' | 'over';
export type Pile = 'stock' | 'discard';
export type FlipOnDiscard = 'never' | 'may' | 'must' | 'mustButLast';
export type Lines = 'columns' | 'none' | 'rows' | 'all' | 'anyPair';
export type OutPenalty = 'none' | 'plus10' | 'double';

const RulesSchema = schema(
  {
    rows: t.uint8(),
    decks: t.uint8(),
    openingFlips: t.uint8(),
    /** A swap may replace a face-up card. */
    swapFaceUp: t.boolean(),
    /** With `playTo`, the most that may be played. */
    holes: t.uint8(),
    twoValue: t.int8(),
    jokers: t.boolean(),
    jokerValue: t.int8(),
    mustSwapDiscard: t.boolean(),
    flipOnDiscard: t.string<FlipOnDiscard>(),
    lastLap: t.boolean(),
    columns: t.uint8(),
    /** A card is swapped in face down, and going out turns nothing up: players must remember what they have. */
    staysDown: t.boolean(),
    aceValue: t.int8(),
    threeValue: t.int8(),
    fourValue: t.int8(),
    fiveValue: t.int8(),
    sixValue: t.int8(),
    sevenValue: t.int8(),
    eightValue: t.int8(),
    nineValue: t.int8(),
    tenValue: t.int8(),
    jackValue: t.int8(),
    queenValue: t.int8(),
    kingValue: t.int8(),
    oneEyedJacks: t.boolean(),
    lines: t.string<Lines>(),
    matchedNegatives: t.string<'cancel' | 'keep'>(),
    blockBonus: t.int8(),
    flipWhen: t.string<'ownTurn' | 'together'>(),
    flipAsTurn: t.boolean(),
    knock: t.boolean(),
    outPenalty: t.string<OutPenalty>(),
    outBonus: t.int8(),
    playTo: t.uint16(),
    memoryAid: t.boolean(),
  },
  'GolfRules',
);

const PlayerSchema = schema(
  {
    /** Row by row. The last row is nearest its owner. */
    grid: t.array<Face>('string'),
    /** One for each finished hole. */
    scores: t.array('int16'),
    ready: t.boolean(),
    /** This player has not yet ended their opening look. */
    looking: t.boolean(),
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
    /** Who went out first, or -1. */
    closer: t.int8(),
    /** The grid card that the last move placed or turned up; the seat is -1 if it touched none. */
    lastSeat: t.int8(),
    lastSlot: t.uint8(),
  },
  'GolfShared',
);

export const OwnSchema = schema(
  {
    seat: t.uint8(),
    held: t.string<Card | typeof NO_CARD>(),
    /** The nearest row, while this seat is looking at it. Otherwise empty. */
    look: t.array<Card>('string'),
    /** With the memory aid, every slot of every grid, seat after seat, as this seat has seen it. Otherwise empty. */
    marks: t.array<Face>('string'),
  },
  'GolfOwn',
);

/** The variant's fixed rules together with the host's options. */
export type Rules = Plain<typeof RulesSchema>;
export type Shared = Plain<typeof SharedSchema>;
export type Own = Plain<typeof OwnSchema>;
