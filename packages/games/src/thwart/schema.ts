import { schema, t } from '@colyseus/schema';
import type { Card, HIDDEN, NO_CARD } from '@facedown/engine';
import type { Plain } from '../plain.ts';

/** In `play` the turn ends with a play or a discard. `discard` follows a play only under `discardAfterPlay`. */
export type Phase = 'draw' | 'play' | 'discard' | 'between' | 'over';
export type Action = '' | 'drew' | 'took' | 'played' | 'discarded';
export type Ending = '' | 'wentOut' | 'allDown' | 'nothingToDraw' | 'lapLimit';

const RulesSchema = schema(
  {
    hands: t.uint8(),
    endWhenAllDown: t.boolean(),
    freeScores: t.boolean(),
    discardAfterPlay: t.boolean(),
    freeCards: t.uint8(),
    reuseContracts: t.boolean(),
  },
  'ThwartRules',
);

const PlayerSchema = schema(
  {
    handSize: t.uint8(),
    /** Whether they have laid down in this hand. If so, their contract is the last of `won`. */
    down: t.boolean(),
    /** Their latest draw of this hand: hidden if it came from the stock, shown if from the discard pile. */
    drew: t.string<Card | typeof HIDDEN | typeof NO_CARD>(),
    /** The contracts that they have completed. */
    won: t.array('string'),
    /** The FREE cards that they have drawn, whether or not those score. */
    free: t.uint8(),
    timesOut: t.uint8(),
    /** The Thwart cards that they won in each finished hand. */
    scores: t.array('uint8'),
    ready: t.boolean(),
  },
  'ThwartPlayer',
);

const GroupSchema = schema(
  {
    /** Who laid it down. */
    seat: t.uint8(),
    /** What the contract asked for, such as `run5:mixed`. */
    need: t.string(),
    /** A run reads from low to high. */
    cards: t.array<Card>('string'),
    /** How many cards at each end came with the latest play. */
    newLow: t.uint8(),
    newHigh: t.uint8(),
  },
  'ThwartGroup',
);

export const SharedSchema = schema(
  {
    rules: t.ref(RulesSchema),
    players: t.array(PlayerSchema),
    /** In the order they were laid. An addition names a group by its index here. */
    groups: t.array(GroupSchema),
    /** The number of the hand, from 1. */
    round: t.uint8(),
    lap: t.uint8(),
    dealer: t.uint8(),
    active: t.uint8(),
    phase: t.string<Phase>(),
    stockSize: t.uint8(),
    discardSize: t.uint8(),
    discard: t.string<Card | typeof NO_CARD>(),
    /** The Thwart cards not yet dealt, FREE cards included. */
    deckSize: t.uint8(),
    /** Who moved last in this hand, or -1, and what they did. */
    lastSeat: t.int8(),
    lastAction: t.string<Action>(),
    /** Why the hand ended, once it has. Whoever went out is `lastSeat`. */
    ending: t.string<Ending>(),
  },
  'ThwartShared',
);

export const OwnSchema = schema(
  {
    seat: t.uint8(),
    /** In the order the cards came. */
    hand: t.array<Card>('string'),
    /** Empty from the lay-down until the next deal. */
    contract: t.string(),
    /** The card just drawn, until the play or discard that follows. */
    drawn: t.string<Card | typeof NO_CARD>(),
  },
  'ThwartOwn',
);

export type Rules = Plain<typeof RulesSchema>;
export type Group = Plain<typeof GroupSchema>;
export type PlayerView = Plain<typeof PlayerSchema>;
export type Shared = Plain<typeof SharedSchema>;
export type Own = Plain<typeof OwnSchema>;
