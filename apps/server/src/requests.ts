// The readers of all that a client sends, to a route or to a room.
import { LEVELS, Refusal } from '@facedown/engine';
import type { Look, Query } from '@facedown/protocol';
import { REACTIONS, TABLE_LIMITS, type Command, type Intent } from '@facedown/table';
import * as z from 'zod/mini';

const count = z.int().check(z.gte(0));
const hash = z.string().check(z.regex(/^[0-9a-f]{64}$/));
const secret = z.string().check(z.maxLength(200));
const level = z.enum(LEVELS);
const options = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
// A host who takes their place back can be one more than the table holds.
const members = z.array(count).check(z.maxLength(2 * TABLE_LIMITS.members));
const botNames = z
  .array(z.string().check(z.maxLength(100)))
  .check(z.minLength(1), z.maxLength(TABLE_LIMITS.members));
const viewpoint = z.union([count.check(z.lt(TABLE_LIMITS.members)), z.enum(['spectator', 'all'])]);
const SHORTEST_TURN_SECONDS = 5;
const turnSeconds = z.union([
  z.literal(0),
  z.int().check(z.gte(SHORTEST_TURN_SECONDS), z.lte(TABLE_LIMITS.turnSeconds)),
]);

function command<const Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), ...shape });
}

export const commandShape = z.discriminatedUnion('type', [
  command('contribute', { commitment: hash, randomness: hash }),
  command('rename', { name: z.string() }),
  command('say', { text: z.string() }),
  command('react', { reaction: z.enum(REACTIONS) }),
  command('nudge', {}),
  command('takeSeat', { seat: count }),
  command('askForSeat', { seat: count }),
  command('giveSeat', { member: count, seat: count }),
  command('refuseSeat', { member: count }),
  command('claimPlace', { member: count }),
  command('dropClaim', { member: count }),
  command('moveSeat', {}),
  command('sitOut', { member: count, out: z.boolean() }),
  command('remove', { member: count }),
  command('addBot', { level, names: z.optional(botNames) }),
  command('setLevel', { member: count, level }),
  command('orderSeats', { members }),
  command('chooseGame', { game: z.string(), options: z.optional(options) }),
  command('configure', {
    settings: z.strictObject({
      title: z.exactOptional(z.string()),
      pace: z.exactOptional(z.enum(['live', 'relaxed'])),
      turnSeconds: z.exactOptional(turnSeconds),
      turnHours: z.exactOptional(count.check(z.lte(TABLE_LIMITS.turnHours))),
      locked: z.exactOptional(z.boolean()),
      spectatorChat: z.exactOptional(z.boolean()),
      hints: z.exactOptional(z.enum(['solo', 'on', 'off'])),
      callLink: z.exactOptional(z.string()),
      showCode: z.exactOptional(z.boolean()),
    }),
  }),
  command('start', { without: z.optional(members) }),
  command('newSeason', { season: count }),
  command('clearChat', {}),
  command('showReplay', { match: count }),
  command('seekReplay', { match: count, step: count, viewpoint: z.optional(viewpoint) }),
  command('endReplay', {}),
  command('pause', { paused: z.boolean() }),
  command('playFor', { seat: count }),
  command('moveOn', {}),
  command('lastRound', {}),
  command('stop', {}),
  command('handOver', { member: count, to: count }),
  command('makeHost', { member: count }),
  command('mute', { member: count, muted: z.boolean() }),
  command('renewWatchLink', {}),
]);

/** Makes a reader of untrusted input, which throws a `Refusal` that names the first field at fault. */
export function reader<T>(shape: z.ZodMiniType<T>): (input: unknown) => T {
  return (input) => {
    let parsed;
    try {
      parsed = shape.safeParse(input);
    } catch {
      // Zod compares the `length` of a value of the wrong type too, which throws if that is an odd object.
      throw new Refusal('bad-request');
    }
    if (parsed.success) return parsed.data;
    const field = parsed.error.issues[0]?.path[0];
    throw new Refusal('bad-request', typeof field === 'string' ? { field } : {});
  };
}

export const readCommand = reader<Command>(commandShape);

/** The move inside is for its game to read. */
export const readIntent = reader<Intent>(z.object({ match: count, step: count, move: z.unknown() }));

export const queryType = z.enum(['time', 'recent', 'history', 'chat', 'chatIndex', 'namesake']);

export const readQuery = reader<Query>(z.strictObject({ type: queryType, before: z.optional(count) }));

export const readLook = reader<Look>(z.strictObject({ isLooking: z.boolean() }));

export const readCreate = reader(
  z.object({
    game: z.string(),
    name: z.string(),
    options: z.optional(options),
    password: z.optional(z.string()),
  }),
);

const edition = z.optional(count);

export const readJoin = reader(
  z.object({
    name: z.optional(z.string()),
    token: z.optional(secret),
    edition,
    firstView: z.optional(z.boolean()),
  }),
);

export const readWatch = reader(z.object({ key: secret, edition }));
