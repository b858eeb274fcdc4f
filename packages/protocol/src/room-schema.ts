import { schema, t, type Schema } from '@colyseus/schema';
import { withEarlier, type Game, type GameSchema } from '@facedown/engine';

/** One seat's private part of the state. Only that seat's clients have it in their `StateView`. */
export interface SeatState {
  readonly own: Schema;
  events: string | undefined;
}

export interface GameState {
  readonly shared: Schema;
  readonly seats: SeatState[];
}

/** The room's state. Beside these it has one field for each game, of which at most one is set. */
export interface RoomState {
  /** See `encodePicture`. */
  readonly picture: string[];
  step: number;
  /** One bit for each seat that may move. */
  waiting: number;
  /** When the turn clock runs out, by the server's clock, or 0. */
  deadline: number;
  /** The public events of this step. They ride in the patch, and a later join does not get them. */
  events: string | undefined;
}

export interface RoomSchema {
  readonly Room: new () => RoomState & Schema;
  readonly games: ReadonlyMap<string, { Game: new () => GameState; Seat: new () => SeatState }>;
}

export function gameStateIn(state: RoomState, { schema: { field } }: Game): GameState | undefined {
  return Reflect.get(state, field) as GameState | undefined;
}

function gameSchema({ field, Shared, Own }: GameSchema): { Game: typeof Schema; Seat: typeof Schema } {
  const Seat = schema(
    { own: t.ref(Own as typeof Schema).view(), events: t.string().view().patchOnly() },
    `${field}Seat`,
  );
  const Game = schema({ shared: t.ref(Shared as typeof Schema), seats: t.array(Seat) }, `${field}Game`);
  return { Game, Seat } as unknown as { Game: typeof Schema; Seat: typeof Schema };
}

export function roomSchema(games: readonly Game[]): RoomSchema {
  const declared = new Map(withEarlier(games).map((game) => [game.schema.field, game.schema]));
  const classes = new Map([...declared].map(([field, each]) => [field, gameSchema(each)]));
  const Room = schema(
    {
      step: t.number(),
      waiting: t.uint8(),
      deadline: t.float64(),
      events: t.string().patchOnly(),
      picture: t.array('string'),
      ...Object.fromEntries([...classes].map(([field, { Game }]) => [field, t.ref(Game).optional()])),
    },
    'Room',
  );
  return { Room, games: classes } as unknown as RoomSchema;
}
