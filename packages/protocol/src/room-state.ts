// The room's synchronised state, and how the table view and the events are written into it.
import { at, type Game, type GameEvent, type Options, type Seat, type View } from '@facedown/engine';
import type { Settings, TableView } from '@facedown/table';

/** An instance of a game's schema. */
interface SyncedView {
  toJSON(): object;
}

/** One seat's private part of the state. Only that seat's clients have it in their `StateView`. */
export interface SeatState {
  readonly own: SyncedView;
  events: string | undefined;
}

export interface GameState {
  readonly shared: SyncedView;
  readonly seats: SeatState[];
}

/** The room's state. Beside these it has one field for each game, of which at most one is set. */
export interface RoomState {
  /** The table view: see `encodeTableView`. The first release's client reads it under this name. */
  readonly picture: string[];
  step: number;
  /** One bit for each seat that may move. */
  waiting: number;
  /** When the turn clock runs out, by the server's clock, or 0. */
  deadline: number;
  /** The public events of this step. They are sent only in the patch, so a later join does not get them. */
  events: string | undefined;
}

export function gameStateIn(state: RoomState, { schema: { field } }: Game): GameState | undefined {
  return Reflect.get(state, field) as GameState | undefined;
}

/** A viewer's part of a game's state, as plain data. */
export function viewIn({ shared, seats }: GameState, { schema }: Game, seat: Seat | undefined): View {
  const own = seat === undefined ? undefined : seats[seat]?.own.toJSON();
  if (own) for (const name of schema.emptyInOwn ?? []) Reflect.set(own, name, []);
  return { shared: shared.toJSON(), own: own as View['own'] };
}

/** A table view as a client has it. */
export interface ReceivedTableView extends TableView {
  /** `callLink` comes from the welcome, and is empty for a spectator. */
  readonly settings: Settings;
  /** `chosenOptions` as JSON, which is how the first release sends and reads them. */
  readonly options: string;
}

/**
 * A table view as lines of JSON, one for each field and each member, so that a patch carries only those that changed.
 * As nested schemas it would be a tenth of a table's memory, to track what seldom changes.
 */
export function encodeTableView({ members, chosenOptions, ...rest }: TableView): string[] {
  const fields = { ...rest, options: JSON.stringify(chosenOptions) };
  return [...Object.entries(fields), ...members].map((part) => JSON.stringify(part));
}

export function decodeTableView(lines: readonly string[]): ReceivedTableView {
  const parts = lines.map((line): unknown => JSON.parse(line));
  const fields = Object.fromEntries(parts.filter(Array.isArray));
  const members = parts.filter((part) => !Array.isArray(part));
  const settings = { ...fields.settings, callLink: '' };
  return { ...fields, members, settings, chosenOptions: JSON.parse(fields.options) as Options };
}

/** The same view if it has this link already. */
export function withCallLink(view: ReceivedTableView, callLink = ''): ReceivedTableView {
  return view.settings.callLink === callLink ? view : { ...view, settings: { ...view.settings, callLink } };
}

/**
 * A step's events as one flat JSON list without its brackets: the number of each kind, then its fields in the
 * game's order. Names would be most of a move's bytes.
 */
export function encodeEvents({ eventFields }: Game, events: readonly GameEvent[]): string {
  if (events.length === 0) return '';
  const kinds = Object.keys(eventFields);
  const values: unknown[] = [];
  for (const event of events) {
    const fields = eventFields[event.type];
    if (!fields) throw new Error(`The event "${event.type}" is not listed in its game's eventFields.`);
    values.push(kinds.indexOf(event.type), ...fields.map((field) => Reflect.get(event, field)));
  }
  return JSON.stringify(values).slice(1, -1);
}

export function decodeEvents({ eventFields }: Game, text = ''): GameEvent[] {
  const kinds = Object.entries(eventFields);
  const values = JSON.parse(`[${text}]`) as unknown[];
  const events: GameEvent[] = [];
  while (values.length > 0) {
    const [type, fields] = at(kinds, values.shift() as number);
    const entries = fields.map((field) => [field, values.shift()] as const);
    events.push({ type, ...Object.fromEntries(entries.filter(([, value]) => value !== null)) });
  }
  return events;
}
