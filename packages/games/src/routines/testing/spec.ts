import { at, chunk, type Rng, type Seat } from '@facedown/engine';
import { redealer, type TestSpec, type Upcoming } from '@facedown/engine/testing';
import { sorted, type Card } from '../cards.ts';
import { routines } from '../game.ts';
import { SIDE, type Routine } from '../placing.ts';
import type { Routines, State } from '../state.ts';

/** Hands and then the pile, or held routines and then the spare ones. */
type Places<T> = readonly (readonly T[])[];

function mix<T>(places: Places<T>, stays: (place: number, index: number) => boolean, rng: Rng): T[][] {
  const draw = redealer(
    places.flatMap((items, place) => items.filter((_, index) => !stays(place, index))),
    rng,
  );
  return places.map((items, place) => items.map((item, index) => (stays(place, index) ? item : draw())));
}

function isOwed(
  state: State,
  viewer: Seat | undefined,
  next: Upcoming<Routines>,
  type: 'draw' | 'renew',
): boolean {
  const task = state.due[0];
  return next === 'automatic' && task?.type === type && task.seat === viewer;
}

function mixCards(state: State, viewer: Seat | undefined, rng: Rng, next: Upcoming<Routines>): Card[][] {
  const places = [...state.players.map(({ hand }) => hand), state.pile];
  const stays = (place: number, index: number): boolean => {
    if (place === state.players.length) {
      return index === state.pile.length - 1 && isOwed(state, viewer, next, 'draw');
    }
    if (place === viewer) return true;
    if (typeof next !== 'object' || next.seat !== place || !('card' in next.move)) return false;
    return index === at(places, place).lastIndexOf(next.move.card);
  };
  return mix(places, stays, rng);
}

function mixRoutines(
  state: State,
  viewer: Seat | undefined,
  rng: Rng,
  next: Upcoming<Routines>,
): Routine[][] {
  const places = [...state.players.map(({ routine }) => [routine]), state.spare];
  const stays = (place: number, index: number): boolean =>
    place === state.players.length
      ? index === state.spare.length - 1 && isOwed(state, viewer, next, 'renew')
      : place === viewer;
  const move = typeof next === 'object' ? next.move : undefined;
  // A guess shows everybody whether it is right, and nothing more.
  const outcome = (dealt: Places<Routine>): boolean =>
    move?.type === 'guess' && at(dealt, move.target).includes(move.routine);
  for (;;) {
    const mixed = mix(places, stays, rng);
    if (outcome(mixed) === outcome(places)) return mixed;
  }
}

/** Another seat's play or draw may not suit its new secrets. The kit takes such moves on trust. */
function redeal(state: State, viewer: Seat | undefined, rng: Rng, next: Upcoming<Routines>): State {
  const cards = mixCards(state, viewer, rng, next);
  const held = mixRoutines(state, viewer, rng, next);
  return {
    ...state,
    players: state.players.map((player, seat) => ({
      ...player,
      hand: at(cards, seat),
      routine: at(at(held, seat), 0),
    })),
    pile: at(cards, state.players.length),
    spare: at(held, state.players.length),
  };
}

function describe({ game, opener, grid, lastCell, pile, players }: State): string {
  const cells = grid.map((card, cell) => (cell === lastCell ? `${card}*` : card));
  const rows = chunk(cells, SIDE).map((row) => row.join(' '));
  return [
    `  game ${game}, opener ${opener}, pile ${pile.length}, grid ${rows.join(' / ')}`,
    ...players.map(
      ({ hand, routine, scores }, seat) =>
        `  seat ${seat}: routine ${routine}, hand [${sorted(hand).join(' ')}]   scores [${scores.join(' ')}]`,
    ),
  ].join('\n');
}

export const testSpecs: TestSpec<Routines>[] = [
  {
    game: routines,
    quick: { games: 2 },
    cards: ({ players, grid, covered, pile }) => [
      ...players.flatMap(({ hand }) => hand),
      ...grid,
      ...covered,
      ...pile,
    ],
    redeal,
    describe,
  },
];
