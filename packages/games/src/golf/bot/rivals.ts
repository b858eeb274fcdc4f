import { at, clockwiseFrom, HIDDEN, leftOf, repeat, sum, type Seat, type SeatView } from '@facedown/engine';
import type { Rules } from '../schema.ts';
import { COLUMNS } from '../score.ts';
import type { Golf } from '../state.ts';
import { DOWN, gridOf, read, SAMPLES, type Grid, type Table } from './columns.ts';
import { careOf, type Memory } from './memory.ts';
import { expectation } from './odds.ts';

/** The share of turns on which a careful player uncovers a card: as a rule, their last, and where discards do it too. */
const PACE = { usual: 0.55, last: 0.35, flipping: 0.7 };
/** A grid gets harder to improve: each lap saves this part of what the one before did. */
const FADING = 0.85;

/** How many laps ahead the hole is forecast: about as many as a grid has cards. */
function lapsAhead(rules: Rules): number {
  return rules.rows * COLUMNS;
}

function rivalsOf({ shared, own }: SeatView<Golf>): Seat[] {
  return clockwiseFrom(own.seat, shared.players.length).slice(1);
}

/** The chance that a turn leaves a player with one card fewer face down. */
function pace(rules: Rules, down: number, care: number): number {
  const flips = { never: 0, may: down / (down + 1), must: 1 }[rules.flipOnDiscard];
  const swaps = rules.swapFaceUp ? rules.rows * COLUMNS : down;
  const careless = (down + flips) / (swaps + 1);
  const bySwap = down === 1 ? PACE.last : PACE.usual;
  const flipping = rules.flipOnDiscard === 'must' || (rules.flipOnDiscard === 'may' && down > 1);
  const careful = flipping ? (rules.swapFaceUp ? PACE.flipping : 1) : bySwap;
  return care * careful + (1 - care) * careless;
}

/** For each lap to come, the chance that some rival goes out in it if none has before. */
export function forecastEndings(view: SeatView<Golf>, memory: Memory): number[] {
  const { players, rules } = view.shared;
  const goesOn = repeat(1, lapsAhead(rules));
  for (const seat of rivalsOf(view)) {
    const { grid } = at(players, seat);
    const down = Math.min(grid.filter((face) => face === HIDDEN).length, grid.length - rules.openingFlips);
    // By the number of cards face down, less one.
    const paces = repeat(0, down).map((_, index) => pace(rules, index + 1, careOf(memory, seat)));
    let chances = paces.map((_, index): number => (index === down - 1 ? 1 : 0));
    for (let lap = 0; lap < goesOn.length; lap++) {
      const moving = chances.map((chance, index) => chance * at(paces, index));
      const before = sum(chances);
      chances = chances.map((chance, index) => chance - at(moving, index) + (moving[index + 1] ?? 0));
      goesOn[lap] = before > 0 ? (at(goesOn, lap) * sum(chances)) / before : 0;
    }
  }
  return goesOn.map((chance) => 1 - chance);
}

/** The most that one card can take off a grid. */
function saving(grid: Grid, kind: number, worth: Table, rules: Rules): number {
  let most = 0;
  for (const { id, faceUp, faceDown } of grid) {
    for (const opening of rules.swapFaceUp ? [...faceDown, ...faceUp] : faceDown) {
      most = Math.max(most, read(worth, id) - read(worth, at(opening.into, kind).id));
    }
  }
  return most;
}

/** For each lap to come, the points that it is expected to save the average rival. */
export function lapCosts(view: SeatView<Golf>, memory: Memory, chances: Table, worth: Table): number[] {
  const { players, rules } = view.shared;
  const savings = rivalsOf(view).map((seat) => {
    const grid = gridOf(at(players, seat).grid);
    return careOf(memory, seat) * expectation(chances, (kind) => saving(grid, kind, worth, rules));
  });
  return repeat(0, lapsAhead(rules)).map((_, lap) => (FADING ** lap * sum(savings)) / savings.length);
}

/** By kind, and for a face-down card, what leaving it on the discard pile gives the average rival. */
export function giftCosts(view: SeatView<Golf>, memory: Memory, chances: Table, worth: Table): Table {
  const { players, rules, closer } = view.shared;
  const next = leftOf(view.own.seat, players.length);
  const gifts = new Float64Array(DOWN + 1);
  if (next === closer) return gifts;
  const grid = gridOf(at(players, next).grid);
  const savings = SAMPLES.map((_, kind) => saving(grid, kind, worth, rules));
  const byDrawing = expectation(chances, (kind) => at(savings, kind));
  const weight = careOf(memory, next) / (players.length - 1);
  gifts.set(savings.map((each) => weight * Math.max(0, each - byDrawing)));
  gifts[DOWN] = expectation(chances, (kind) => read(gifts, kind));
  return gifts;
}
