import type { Schema, StateView } from '@colyseus/schema';
import { eventsFor, type Game, type GameEvent, type Seat } from '@facedown/engine';
import { tableViewOf, type LiveMatch, type Table } from '@facedown/table';
import { encodeEvents } from './events.ts';
import { mirror, mirrorArray } from './mirror.ts';
import { encodeTableView } from './table-view.ts';
import type { GameState, RoomSchema, RoomState } from './room-schema.ts';

/** The synchronised state of one match, and the plain views that it was last given. */
interface SyncedMatch {
  readonly match: LiveMatch;
  readonly state: GameState;
  readonly owns: (object | undefined)[];
  shared?: object;
  step?: number;
}

function tell(holder: { events: string | undefined }, game: Game, events: readonly GameEvent[]): void {
  const text = encodeEvents(game, events);
  // The same words twice are no change to the encoder, yet someone who joined in between has not heard them.
  if (text && text === holder.events) holder.events = '';
  if (text || holder.events) holder.events = text;
}

/** Keeps a room's state equal to its table: the picture, the shared view, and each seat's own. */
export class StateSync {
  readonly state: RoomState & Schema;
  readonly #schema: RoomSchema;
  #picture: string[] = [];
  #synced: SyncedMatch | undefined;

  constructor(schema: RoomSchema) {
    this.#schema = schema;
    this.state = new schema.Room();
  }

  /** Starts an empty game state if the match has changed. Viewers must be given their seats again before `showStep`. */
  showTable(table: Table): void {
    const picture = encodeTableView(tableViewOf(table));
    mirrorArray(this.state.picture, picture, this.#picture);
    this.#picture = picture;
    if (table.match === this.#synced?.match) return;
    if (this.#synced) Reflect.set(this.state, this.#synced.match.game.schema.field, undefined);
    this.#synced = table.match && this.#build(table.match);
  }

  /** Lets a view see one seat's own state, if it does not already. */
  reveal(view: StateView, seat: Seat): void {
    const state = this.#synced?.state.seats[seat] as Schema | undefined;
    if (state && !view.has(state)) view.add(state);
  }

  showStep({ match, autopilot }: Table): void {
    const { state } = this;
    state.step = match?.position.step ?? 0;
    state.waiting = match?.position.waiting.reduce((bits, seat) => bits | (1 << seat), 0) ?? 0;
    state.deadline = autopilot?.deadline ?? 0;

    const synced = this.#synced;
    if (!synced || synced.step === state.step) return;
    const { game, position, shared } = synced.match;
    mirror(synced.state.shared, shared, synced.shared);
    synced.shared = shared;
    synced.step = position.step;
    const heard = eventsFor(position.events, undefined);
    const hasPrivate = heard.length < position.events.length;
    tell(state, game, heard);
    synced.state.seats.forEach((seatState, seat) => {
      const own = game.own(position.state, seat);
      mirror(seatState.own, own, synced.owns[seat]);
      synced.owns[seat] = own;
      tell(seatState, game, hasPrivate ? eventsFor(position.events, seat).slice(heard.length) : []);
    });
  }

  #build(match: LiveMatch): SyncedMatch {
    const { field } = match.game.schema;
    const classes = this.#schema.games.get(field);
    if (!classes) throw new Error(`The room has no schema for ${match.game.id}.`);
    const state = new classes.Game();
    Reflect.set(this.state, field, state);
    for (const _ of match.header.names) state.seats.push(new classes.Seat());
    return { match, state, owns: [] };
  }
}
