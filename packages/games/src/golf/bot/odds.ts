import { at, HIDDEN, NO_CARD, standardDecks, sum, type SeatView } from '@facedown/engine';
import type { Golf } from '../state.ts';
import { cardValue } from '../values.ts';
import { kindOf, read, SAMPLES, tally, type Table } from './columns.ts';
import { deckOf } from './deck.ts';
import { careOf, type Memory } from './memory.ts';
import { knownGrid } from './recall.ts';

/** What card counting says, by kind of card. */
export interface Odds {
  /** The copies that are face down, in the stock or in a grid. */
  readonly unseen: Table;
  /** The copies that the seat has, or could pick up now. Any more that it gets must come out of `unseen`. */
  readonly owned: Table;
  /** The chance of finding it on the discard pile at a later turn. */
  readonly offered: Table;
}

/** A low card, with the usual values. */
const LOW = 4;
/** The share of the cards up to `LOW` that a careful player does not pass on. */
const LOW_KEPT = 0.65;
/** A face-up card may be gone before the later turns that are looked ahead to. */
const STILL_SHOWING = 0.7;

export function asChances(weights: Table): Table {
  const all = weights.reduce((a, b) => a + b, 0);
  return weights.map((weight) => weight / all);
}

export function expectation(chances: Table, outcome: (kind: number) => number): number {
  return sum(SAMPLES.map((_, kind) => (chances[kind] ? read(chances, kind) * outcome(kind) : 0)));
}

/** The player on the right throws out new cards and some of those that they show, and if careful, few low ones. */
function offers({ shared, own }: SeatView<Golf>, memory: Memory, unseen: Table): Table {
  const { players, rules } = shared;
  const seat = (own.seat + players.length - 1) % players.length;
  const { grid } = at(players, seat);
  const care = careOf(memory, seat);
  const showing = tally(rules.swapFaceUp ? grid.map((face) => kindOf(face, rules)) : []);
  const shownChance = ((1 - care) * STILL_SHOWING) / (grid.length + 1);
  const newChance = 1 - shownChance * grid.filter((face) => face !== HIDDEN).length;
  return asChances(
    asChances(unseen).map((chance, kind) => {
      const kept = cardValue(at(SAMPLES, kind), rules) <= LOW + deckOf(rules).shift ? care * LOW_KEPT : 0;
      return chance * newChance * (1 - kept) + read(showing, kind) * shownChance;
    }),
  );
}

export function countCards(view: SeatView<Golf>, memory: Memory): Odds {
  const { shared, own } = view;
  const { players, rules, discard } = shared;
  const kinds = (faces: readonly (typeof shared.held)[]): number[] =>
    faces.filter((face) => face !== NO_CARD).map((face) => kindOf(face, rules));
  const grids = players.map((_, seat) => knownGrid(view, memory.recall, seat));
  const seen = tally(kinds([...grids.flat(), ...memory.pile.slice(0, -1), discard, own.held]));
  const copies = tally(kinds(standardDecks(1, rules)));
  const unseen = seen.map((count, kind) => Math.max(0, read(copies, kind) * rules.decks - count));
  const inReach = shared.phase === 'draw' ? discard : own.held;
  const owned = tally(kinds([...at(grids, own.seat), inReach]));
  return { unseen, owned, offered: offers(view, memory, unseen) };
}
