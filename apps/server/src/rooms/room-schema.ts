import { schema, t, type Schema } from '@colyseus/schema';
import { withEarlier, type Game, type GameSchema } from '@facedown/engine';
import type { GameState, RoomState, SeatState } from '@facedown/protocol';

export interface RoomSchema {
  readonly Room: new () => RoomState & Schema;
  readonly games: ReadonlyMap<string, { Game: new () => GameState; Seat: new () => SeatState }>;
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
