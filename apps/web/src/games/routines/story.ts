import { allSeats, type Seat } from '@facedown/engine';
import { CELLS, SIDE, type Card, type Event } from '@facedown/games/routines';
import type { Motion } from '@facedown/renderer';
import { sentences, spoken, type Sound } from '../../board/kit.ts';
import { BACK, faceArt } from './art.ts';
import type { RoutinesTable } from './choosing.ts';
import { handId } from './hand.ts';
import { routineCard } from './plaques.ts';
import { cardName, routineName } from './words.ts';

const DEAL_GAP_MS = 35;

function deal({ view: { shared, own }, seat: viewer }: RoutinesTable): Motion[] {
  const hand = own?.hand.map((card, place) => handId(card, place - own.hand.indexOf(card))) ?? [];
  const others = allSeats(shared.players.length).filter((seat) => seat !== viewer);
  return [
    ...others.flatMap((seat) =>
      [0, 120, 240].map((delay) => ({ from: 'pile', to: `seat-${seat}`, ghost: BACK, delay })),
    ),
    ...[...hand, ...CELLS.map((cell) => `cell-${cell}`)].map((to, order) => ({
      from: 'pile',
      to,
      startsAs: BACK,
      ontoCloth: true,
      delay: order * DEAL_GAP_MS,
    })),
  ];
}

function journeys(event: Event, table: RoutinesTable): Motion[] {
  const copies = (card: Card) => table.view.own?.hand.filter((each) => each === card).length ?? 0;
  const arriving = (from: string, card: Card) => [
    { from, to: handId(card, copies(card) - 1), startsAs: BACK },
  ];
  const mine = 'seat' in event && event.seat === table.seat;
  switch (event.type) {
    case 'dealt':
      return deal(table);
    case 'played': {
      const to = `cell-${event.cell}`;
      return [
        mine
          ? { from: handId(event.card, copies(event.card)), to }
          : { from: `seat-${event.seat}`, to, startsAs: BACK },
      ];
    }
    case 'drew':
      return mine ? [] : [{ from: 'pile', to: `seat-${event.seat}`, ghost: BACK }];
    case 'drewCard':
      return arriving('pile', event.card);
    case 'gave': {
      const card = table.events.find((each) => each.type === 'gaveCard')?.card;
      const [from, to] = [`seat-${event.seat}`, `seat-${event.target}`];
      if (card && event.target === table.seat) return arriving(from, card);
      return [
        card && mine
          ? { from: handId(card, copies(card)), to, ghost: faceArt(card) }
          : { from, to, ghost: BACK },
      ];
    }
    case 'guessed': {
      const from = mine ? 'routine' : `seat-${event.seat}`;
      return [{ from, to: `seat-${event.target}`, ghost: routineCard('', '', event.routine) }];
    }
    case 'renewed':
      return [
        mine
          ? { from: 'routine', to: 'routine', startsAs: BACK, delay: 250 }
          : { from: 'pile', to: `seat-${event.seat}`, ghost: routineCard('', '', undefined), delay: 250 },
      ];
    case 'restocked':
      return CELLS.map((cell) => ({ from: `cell-${cell}`, to: 'pile', ghost: BACK, delay: cell * 20 }));
    default:
      return [];
  }
}

export function motions(table: RoutinesTable): Motion[] {
  return table.events.flatMap((event) => journeys(event, table));
}

const SOUNDS: Readonly<Partial<Record<Event['type'], Sound>>> = {
  dealt: 'deal',
  played: 'place',
  drew: 'draw',
  gave: 'draw',
  renewed: 'flip',
  restocked: 'shuffle',
  scored: 'score',
};

export function sound(event: Event): Sound | undefined {
  if (event.type === 'guessed') return event.right ? 'good' : 'bad';
  return SOUNDS[event.type];
}

function nameOf(table: RoutinesTable, seat: Seat): string {
  return seat === table.seat ? spoken('routines').you : table.name(seat);
}

export function guessLine(
  table: RoutinesTable,
  guess: Omit<Extract<Event, { type: 'guessed' }>, 'type'>,
): string {
  return spoken('routines').log.guessed({
    who: nameOf(table, guess.seat),
    yours: guess.target === table.seat,
    target: table.name(guess.target),
    routine: routineName(guess.routine),
    right: guess.right,
  });
}

function renews(event: Event, seat: Seat): boolean {
  return event.type === 'dealt' || (event.type === 'renewed' && event.seat === seat);
}

export function briefing({ view: { own } }: RoutinesTable): string | undefined {
  return (
    own && spoken('routines').briefing({ routine: routineName(own.routine), hand: own.hand.map(cardName) })
  );
}

/** A guess, with its penalty once that is known. */
export function news(table: RoutinesTable): string | undefined {
  const { log, outcome } = spoken('routines');
  const { events, view } = table;
  if (events.some(({ type }) => type === 'stalled')) return log.stalled;
  const penalty = events.find((event) => event.type === 'gave' || ('penalty' in event && event.penalty));
  if (!penalty && !events.some(({ type }) => type === 'guessed')) return undefined;
  const { seat, target, right } = view.shared.guess;
  const guess = outcome({
    who: nameOf(table, seat),
    yours: target === table.seat,
    target: table.name(target),
    right,
  });
  // Told without its private event, a penalty names no card.
  return sentences(guess, penalty && narrate(penalty, { ...table, events: [] }));
}

export function ending({ view }: RoutinesTable): string | undefined {
  return view.shared.players.every(({ handSize }) => handSize > 0)
    ? spoken('routines').log.lapLimit
    : undefined;
}

export function narrate(event: Event, table: RoutinesTable): string | undefined {
  const { log } = spoken('routines');
  const { own } = table.view;
  const who = (seat: Seat) => nameOf(table, seat);
  // Private events come last in a step, so their card is told with the public event that it belongs to.
  const naming = (line: string, type: 'drewCard' | 'gaveCard') => {
    const told = table.events.find((each) => each.type === type);
    return told && 'card' in told ? sentences(line, log.itWas({ card: cardName(told.card) })) : line;
  };
  switch (event.type) {
    case 'dealt':
      return log.dealt({ game: event.game, opener: who(event.opener) });
    case 'played':
      return log.played({
        who: who(event.seat),
        card: cardName(event.card),
        under: cardName(event.under),
        row: Math.floor(event.cell / SIDE) + 1,
        column: (event.cell % SIDE) + 1,
      });
    case 'drew':
      return naming(log[event.penalty ? 'drewPenalty' : 'drew']({ who: who(event.seat) }), 'drewCard');
    case 'drewCard':
    case 'gaveCard':
      return undefined;
    case 'drawSkipped':
    case 'kept':
      return log[event.type]({ who: who(event.seat) });
    case 'guessed':
      return guessLine(table, event);
    case 'gave':
      return naming(
        log.gave({
          who: who(event.seat),
          toYou: event.target === table.seat,
          target: table.name(event.target),
        }),
        'gaveCard',
      );
    case 'renewed':
      if (event.seat === own?.seat && !table.later?.some((later) => renews(later, event.seat)))
        return log.yourNew({ routine: routineName(own.routine) });
      return log[event.cause === 'change' ? 'changed' : 'renewed']({ who: who(event.seat) });
    case 'scored':
      return log.won({ names: event.scores.flatMap((score, seat) => (score > 0 ? [who(seat)] : [])) });
    default:
      return log[event.type];
  }
}
