import { viewOf, type Game, type GameTypes, type Outcome, type SeatView } from '../game.ts';
import { at } from '../lists.ts';
import type { Rng } from '../rng.ts';
import { allSeats, type Seat } from '../seats.ts';
import type { TestSpec } from './spec.ts';

export type Disguised<K extends GameTypes> = Omit<K, 'state'> & {
  readonly state: { readonly real: K['state']; readonly shown: K['state'] };
};

/** The outcomes of one advance's draws: a number for each `int`, an order for each `shuffle`. */
type Tape = readonly (number | readonly number[])[];

const SWAPS_TRIED = 12;

function recording(rng: Rng, tape: (number | number[])[]): Rng {
  const keep = <T extends number | number[]>(drawn: T): T => {
    tape.push(drawn);
    return drawn;
  };
  return {
    int: (bound) => keep(rng.int(bound)),
    shuffle: (items) => keep(rng.shuffle(allSeats(items.length))).map((index) => at(items, index)),
  };
}

/** Chance that repeats a tape, and falls back on `noise` once the draws no longer fit it. */
function playback(tape: Tape, noise: Rng): Rng {
  let position = 0;
  return {
    int(bound) {
      const drawn = tape[position++];
      return typeof drawn === 'number' && drawn < bound ? drawn : noise.int(bound);
    },
    shuffle(items) {
      const order = tape[position++];
      return typeof order === 'object' && order.length === items.length
        ? order.map((index) => at(items, index))
        : noise.shuffle(items);
    },
  };
}

function withOneSwap(tape: Tape, noise: Rng): Tape {
  const chosen = noise.int(tape.length);
  const order = at(tape, chosen);
  if (typeof order === 'number' || order.length < 2) return tape;
  const [a, b] = [noise.int(order.length), noise.int(order.length)];
  return tape.with(chosen, order.with(a, at(order, b)).with(b, at(order, a)));
}

/**
 * The twin of a game, for one viewer. It follows the same match, but makes every view and event from a world in
 * which all that the viewer may not see has been dealt again, at every step. So if anything that reaches the
 * viewer differs between the game and its twin, a secret has leaked.
 */
export function disguise<K extends GameTypes>(
  testSpec: TestSpec<K>,
  viewer: Seat | undefined,
  noise: Rng,
): Game<Disguised<K>> {
  const { game } = testSpec;
  const pair = (real: K['state'], other: Outcome<K>): Outcome<Disguised<K>> => ({
    state: { real, shown: testSpec.redeal(other.state, viewer, noise, 'nothing') },
    events: other.events,
  });

  /** A deal makes secrets that no earlier redeal can reach, so its shuffles are disturbed where the view allows. */
  const advanceOtherwise = (state: K['state'], original: Tape): Outcome<K> => {
    const seen = (outcome: Outcome<K>): string => JSON.stringify(viewOf(game, outcome.state, viewer));
    let tape = original;
    let outcome = game.advance(state, playback(tape, noise));
    const wanted = seen(outcome);
    for (let tries = 0; tape.length > 0 && tries < SWAPS_TRIED; tries++) {
      const disturbed = withOneSwap(tape, noise);
      const other = game.advance(state, playback(disturbed, noise));
      if (seen(other) === wanted) [tape, outcome] = [disturbed, other];
    }
    return outcome;
  };

  return {
    ...(game as unknown as Game<Disguised<K>>),
    setup(options, seatCount) {
      const real = game.setup(options, seatCount);
      return { real, shown: real };
    },
    turn: ({ shown }) => game.turn(shown),
    play: ({ real }, seat, move) =>
      pair(
        game.play(real, seat, move).state,
        game.play(testSpec.redeal(real, viewer, noise, { seat, move }), seat, move),
      ),
    advance({ real }, rng) {
      const tape: (number | number[])[] = [];
      const next = game.advance(real, recording(rng, tape));
      return pair(next.state, advanceOtherwise(testSpec.redeal(real, viewer, noise, 'automatic'), tape));
    },
    lastRound: ({ real, shown }) => ({ real: game.lastRound(real), shown: game.lastRound(shown) }),
    shared: ({ shown }) => game.shared(shown),
    own: ({ shown }, seat) => game.own(shown, seat),
    // Other seats are shown cards that they do not really hold, so their moves are taken on trust.
    refusal: (view, move) => (view.own.seat === viewer ? game.refusal(view as SeatView<K>, move) : undefined),
  };
}
