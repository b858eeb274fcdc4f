import type { Schema, StateView } from '@colyseus/schema';
import { eventsFor, type Game, type GameEvent, type Seat } from '@facedown/engine';
import {
  decodeTableView,
  encodeEvents,
  encodeTableView,
  viewIn,
  type FirstView,
  type GameState,
  type RoomState,
  type SeatState,
} from '@facedown/protocol';
import { tableViewOf, type LiveMatch, type Table } from '@facedown/table';
import { isSame, mirror, mirrorArray } from '../colyseus/mirror.ts';
import { mostBytesOf } from '../colyseus/room.ts';
import { bitsOf } from '../storage/rows.ts';
import type { RoomSchema } from './room-schema.ts';

/** For the step, the deadline and the list of seats. */
const OTHER_BYTES = 200;

interface SyncedSeat {
  readonly state: SeatState;
  own?: object;
  /** The last step had events for this seat alone. */
  hasEvents: boolean;
}

/** The synchronised state of one match, and the plain views that it was last given. */
interface SyncedMatch {
  readonly match: LiveMatch;
  readonly state: GameState;
  readonly seats: readonly SyncedSeat[];
  shared?: object;
  step?: number;
}

function setEvents(holder: { events: string | undefined }, game: Game, events: readonly GameEvent[]): void {
  const text = encodeEvents(game, events);
  // The encoder skips a text that has not changed, but someone who joined since the last step has not received it.
  if (text && text === holder.events) holder.events = '';
  if (text || holder.events) holder.events = text;
}

/** No less than the part of a table's state that everybody is sent on joining. */
export function mostSharedBytes(table: Table): number {
  return OTHER_BYTES + mostBytesOf([encodeTableView(tableViewOf(table)), table.match?.shared]);
}

/** Keeps a room's state equal to its table: the table view, the shared view, and each seat's own. */
export class StateSync {
  readonly state: RoomState & Schema;
  readonly #schema: RoomSchema;
  #synced: SyncedMatch | undefined;

  constructor(schema: RoomSchema) {
    this.#schema = schema;
    this.state = new schema.Room();
  }

  /** Starts an empty game state if the match has changed. Viewers must be given their seats again before `showStep`. */
  showTable(table: Table): void {
    const { picture } = this.state;
    // `picture` is the table view's name on the wire, which released clients read.
    mirrorArray(picture, encodeTableView(tableViewOf(table)), [...picture]);
    if (table.match === this.#synced?.match) return;
    if (this.#synced) Reflect.set(this.state, this.#synced.match.game.schema.field, undefined);
    this.#synced = table.match && this.#build(table.match);
  }

  /** Lets a view see one seat's own state, if it does not already. */
  reveal(view: StateView, seat: Seat): void {
    const state = this.#synced?.state.seats[seat] as Schema | undefined;
    if (state && !view.has(state)) view.add(state);
  }

  /** All that this member's socket is sent of a match in play, read from the state that it is sent. */
  read(member: number): Omit<FirstView, 'welcome'> | undefined {
    if (!this.#synced) return undefined;
    const { match, state: game } = this.#synced;
    const { step, waiting, deadline } = this.state;
    const picture = [...this.state.picture];
    const { phase, seats } = decodeTableView(picture);
    if (phase !== 'playing') return undefined;
    const view = viewIn(game, match.game, seats.indexOf(member));
    return { picture, step, waiting, deadline, view };
  }

  showStep({ match, autopilot }: Table): void {
    const { state } = this;
    state.step = match?.position.step ?? 0;
    state.waiting = bitsOf(match?.position.waiting ?? []);
    state.deadline = autopilot?.turnClock.deadline ?? 0;

    const synced = this.#synced;
    if (!synced || synced.step === state.step) return;
    const { game, position, shared } = synced.match;
    mirror(synced.state.shared, shared, synced.shared);
    synced.shared = shared;
    synced.step = position.step;
    const publicEvents = eventsFor(position.events, undefined);
    const hasPrivate = publicEvents.length < position.events.length;
    setEvents(state, game, publicEvents);
    synced.seats.forEach((last, seat) => {
      const own = game.own(position.state, seat);
      if (!isSame(own, last.own)) mirror(last.state.own, own, last.own);
      last.own = own;
      const events = hasPrivate ? eventsFor(position.events, seat).slice(publicEvents.length) : [];
      if (events.length > 0 || last.hasEvents) setEvents(last.state, game, events);
      last.hasEvents = events.length > 0;
    });
  }

  #build(match: LiveMatch): SyncedMatch {
    const { field, emptyInOwn = [] } = match.game.schema;
    const classes = this.#schema.games.get(field);
    if (!classes) throw new Error(`The room has no schema for ${match.game.id}.`);
    const state = new classes.Game();
    Reflect.set(this.state, field, state);
    const seats = match.header.names.map((): SyncedSeat => ({ state: new classes.Seat(), hasEvents: false }));
    for (const seat of seats) {
      // Colyseus would spend a kilobyte on each empty array.
      for (const name of emptyInOwn) Reflect.set(seat.state.own, name, undefined);
      state.seats.push(seat.state);
    }
    return { match, state, seats };
  }
}
