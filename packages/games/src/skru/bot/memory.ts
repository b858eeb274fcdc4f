import { at, HIDDEN, NO_CARD, type SeatView } from '@facedown/engine';
import { cardValue, type Card } from '../cards.ts';
import type { Event } from '../events.ts';
import { handsInView, markedHands } from '../reading.ts';
import type { Skru } from '../state.ts';
import {
  capAfterDiscard,
  capKnown,
  EVERYBODY,
  exchange,
  giveCard,
  replace,
  shownTo,
  slotOf,
  UNSEEN,
  type Hand,
} from './slots.ts';

/** What one seat has seen and worked out in this round. */
export interface Memory {
  readonly hands: readonly Readonly<Hand>[];
  /** The discards that it saw go down, the centre card last. */
  readonly pile: readonly Card[];
  /** The card that it has drawn: once that is kept, neither view nor event names it. */
  readonly held: Card | typeof NO_CARD;
}

export const blank: Memory = { hands: [], pile: [], held: NO_CARD };

/** The highest card that a sensible player calls with. */
const CALLER_CAP = 6;

function noteInHands(hands: readonly Hand[], held: Memory['held'], event: Event): void {
  if (!('seat' in event)) return;
  const hand = at(hands, event.seat);
  switch (event.type) {
    case 'took':
      return replace(hand, event.seat, event.slot, slotOf(event.card, EVERYBODY), cardValue(event.out));
    case 'kept':
      return replace(hand, event.seat, event.slot, held ? slotOf(held, 0) : UNSEEN, cardValue(event.out));
    case 'discarded':
      return capAfterDiscard(hand, event.seat, event.card);
    case 'called':
      return capKnown(hand, event.seat, CALLER_CAP);
    case 'swapped':
      return exchange(hand, event.slot, at(hands, event.otherSeat), event.otherSlot);
    case 'missed':
      hand[event.slot] = slotOf(event.card, EVERYBODY);
      hand[event.penaltySlot] = slotOf(event.penalty, EVERYBODY);
      return;
    case 'mismatched':
      hand[event.slot] = slotOf(event.card, EVERYBODY);
      return;
    case 'drewPenalty':
      hand[event.slot] = UNSEEN;
      return;
    case 'gave':
      return giveCard(hand, event.slot, at(hands, event.otherSeat));
    case 'replicated':
    case 'shed':
      hand[event.slot] = null;
      return;
    default:
      return;
  }
}

function pileAfter(pile: readonly Card[], event: Event): readonly Card[] {
  switch (event.type) {
    case 'took':
      return [...pile.slice(0, -1), event.out];
    case 'kept':
      return [...pile, event.out];
    case 'missed':
      return pile.slice(0, -1);
    case 'mismatched':
      return pile;
    case 'restocked':
      return pile.slice(-1);
    default:
      return 'card' in event ? [...pile, event.card] : pile;
  }
}

/** Adds the looks in progress, and the cards that the view itself shows or marks. */
function noteView(hands: readonly Hand[], view: SeatView<Skru>): void {
  const { shared, own } = view;
  shared.players.forEach(({ looking }, looker) => {
    for (const { seat, slot } of looking)
      at(hands, seat)[slot] = shownTo(looker, at(hands, seat)[slot] ?? UNSEEN);
  });
  if (own.look.length === 0 && own.marks.length === 0) return;
  (own.marks.length > 0 ? markedHands(view) : handsInView(view)).forEach((faces, seat) => {
    const hand = at(hands, seat);
    faces.forEach((face, index) => {
      const slot = hand[index];
      if (slot?.card !== HIDDEN || face === HIDDEN || face === NO_CARD) return;
      hand[index] = shownTo(own.seat, slotOf(face, slot.seenBy, slot.cap));
    });
  });
}

export function observe(memory: Memory, view: SeatView<Skru>, events: readonly Event[]): Memory {
  const { shared, own } = view;
  // A bot that arrives in mid-round starts from the table as it lies, which already includes these events.
  const fresh = memory.hands.length === 0 || events.some(({ type }) => type === 'dealt');
  const hands = fresh
    ? shared.players.map(({ hand }) => hand.map((face) => (face === NO_CARD ? null : UNSEEN)))
    : memory.hands.map((hand) => [...hand]);
  const heard = fresh ? [] : events;
  for (const event of heard) noteInHands(hands, memory.held, event);
  noteView(hands, view);
  const pile = heard.reduce(pileAfter, fresh ? [] : memory.pile);
  return { hands, pile: pile.length > 0 ? pile : [shared.centre], held: own.held };
}
