import { schema, t } from '@colyseus/schema';
import type { NO_CARD } from '@facedown/engine';
import type { Plain } from '../plain.ts';
import type { Card } from './cards.ts';
import type { Routine } from './placing.ts';

/** The first three are parts of a turn: its main part, the choice that follows a guess, and holding a drawn card. */
export type Phase = 'play' | 'penalty' | 'drawn' | 'between' | 'over';
export type GuessPenalty = 'choice' | 'draw';

const RulesSchema = schema(
  { games: t.uint8(), guessPenalty: t.string<GuessPenalty>(), deductionAid: t.boolean() },
  'RoutinesRules',
);

const PlayerSchema = schema(
  {
    handSize: t.uint8(),
    /** False once this game's change of routine is spent. */
    mayChange: t.boolean(),
    /** Read these with `notebook`. */
    notes: t.array('string'),
    /** How many older notes have dropped off. */
    earlier: t.uint8(),
    /** Empty unless the deduction aid is on. */
    ruledOut: t.array<Routine>('uint8'),
    /** One for each finished game: 1 if won, otherwise 0. */
    scores: t.array('uint8'),
    ready: t.boolean(),
  },
  'RoutinesPlayer',
);

/** The latest guess of this game. Before the first, its numbers are all -1. */
const GuessSchema = schema(
  { seat: t.int8(), target: t.int8(), routine: t.int8<Routine | -1>(), right: t.boolean() },
  'RoutinesGuess',
);

export const SharedSchema = schema(
  {
    rules: t.ref(RulesSchema),
    players: t.array(PlayerSchema),
    game: t.uint8(),
    lap: t.uint8(),
    opener: t.uint8(),
    active: t.uint8(),
    phase: t.string<Phase>(),
    /** The top card of each cell, row by row. */
    grid: t.array<Card>('string'),
    lastCell: t.uint8(),
    /** Who laid the last card; -1 for the starting card. */
    lastSeat: t.int8(),
    pileSize: t.uint8(),
    coveredSize: t.uint8(),
    /** False once this turn's guess is made. */
    mayGuess: t.boolean(),
    guess: t.ref(GuessSchema),
    /** The winner of the guess while they choose its penalty, in turn or out of it; otherwise -1. */
    chooser: t.int8(),
  },
  'RoutinesShared',
);

export const OwnSchema = schema(
  {
    seat: t.uint8(),
    /** By colour, then number. It includes the drawn card. */
    hand: t.array<Card>('string'),
    routine: t.uint8<Routine>(),
    /** The card just drawn, until it is played or kept. */
    drawn: t.string<Card | typeof NO_CARD>(),
  },
  'RoutinesOwn',
);

export type Rules = Plain<typeof RulesSchema>;
export type Shared = Plain<typeof SharedSchema>;
export type Own = Plain<typeof OwnSchema>;
