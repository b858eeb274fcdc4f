import { schema, t } from '@colyseus/schema';
import type { HIDDEN, NO_CARD } from '@facedown/engine';
import type { Plain } from '../plain.ts';
import type { Card, Power } from './cards.ts';

/** A slot of a hand as a viewer sees it: a card, a card face down, or a gap. */
export type Face = Card | typeof HIDDEN | typeof NO_CARD;

/**
 * Everybody takes the `opening` look at once. A turn begins at `choose`; a draw leads to `place`, a discarded
 * power card to `power`, and a power that shows cards to `look`, or to `swapOrLeave` if the card that it shows may
 * be taken. With the thief, a called round ends at `accuse`, where the caller is the active player.
 */
export type Phase =
  | 'opening'
  | 'choose'
  | 'place'
  | 'power'
  | 'look'
  | 'swapOrLeave'
  | 'accuse'
  | 'between'
  | 'over';
export type WrongReplicate = 'centre' | 'stock';
export type CallAfter = 'threeLaps' | 'threeTurns';

/** What the last move did. `missed` is a wrong replicate, whichever the penalty. */
export type LastAction =
  | 'dealt'
  | 'took'
  | 'kept'
  | 'discarded'
  | 'replicated'
  | 'missed'
  | 'looked'
  | 'swapped'
  | 'shed'
  | 'called'
  | 'gave'
  | 'pinged'
  | 'accused';

const RulesSchema = schema(
  {
    rounds: t.uint8(),
    callAfter: t.string<CallAfter>(),
    doubleLastRound: t.boolean(),
    shieldCaller: t.boolean(),
    memoryAid: t.boolean(),
    thief: t.boolean(),
    teams: t.boolean(),
    replicas: t.uint8(),
    greenOnRed: t.boolean(),
    wrongReplicate: t.string<WrongReplicate>(),
    callerWinsTies: t.boolean(),
  },
  'SkruRules',
);

const PlaceSchema = schema({ seat: t.uint8(), slot: t.uint8() }, 'SkruPlace');

const PlayerSchema = schema(
  {
    /** Slot by slot from its owner's left. The cards are face down until the round is scored. */
    hand: t.array<Face>('string'),
    /** The cards, anyone's, that this player is looking at now. */
    looking: t.array(PlaceSchema),
    /** One for each finished round. */
    scores: t.array('int16'),
    ready: t.boolean(),
  },
  'SkruPlayer',
);

/** A swap that `seat` made, or a card that `seat` gave. */
const ArrowSchema = schema(
  { seat: t.uint8(), slot: t.uint8(), otherSeat: t.uint8(), otherSlot: t.uint8() },
  'SkruArrow',
);

const LastSchema = schema(
  {
    deed: t.string<LastAction>(),
    seat: t.uint8(),
    /** The slots it touched. After a miss: the card that was tried, then the penalty. */
    places: t.array(PlaceSchema),
    /** The card of a wrong replicate, until the next move. */
    shown: t.string<Card | typeof NO_CARD>(),
  },
  'SkruLast',
);

export const SharedSchema = schema(
  {
    rules: t.ref(RulesSchema),
    players: t.array(PlayerSchema),
    round: t.uint8(),
    dealer: t.uint8(),
    active: t.uint8(),
    /** While it is `place`, the active player holds a drawn card. */
    phase: t.string<Phase>(),
    turnsTaken: t.uint16(),
    stockSize: t.uint8(),
    discardSize: t.uint8(),
    /** The top discard. */
    centre: t.string<Card>(),
    /** The power that the active player may use now. */
    power: t.string<Power | ''>(),
    /** Who called Skru, or -1. */
    caller: t.int8(),
    /** The swaps of the last lap, oldest first. */
    arrows: t.array(ArrowSchema),
    last: t.ref(LastSchema),
    /** The cards given away in the last lap, oldest first. */
    gifts: t.array(ArrowSchema),
    /** Whom the caller named as the thief, or -1. */
    accused: t.int8(),
  },
  'SkruShared',
);

export const OwnSchema = schema(
  {
    seat: t.uint8(),
    held: t.string<Card | typeof NO_CARD>(),
    /** The cards of a look in progress, in the order of this seat's `looking`. */
    look: t.array<Card>('string'),
    /** With the memory aid, every slot of every hand, seat after seat, as this seat has seen it. Otherwise empty. */
    marks: t.array<Face>('string'),
  },
  'SkruOwn',
);

export type Rules = Plain<typeof RulesSchema>;
export type Place = Plain<typeof PlaceSchema>;
export type Arrow = Plain<typeof ArrowSchema>;
export type Last = Plain<typeof LastSchema>;
export type Shared = Plain<typeof SharedSchema>;
export type Own = Plain<typeof OwnSchema>;
