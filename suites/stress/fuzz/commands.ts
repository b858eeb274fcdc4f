// A sound example of everything that a socket may ask, and the check that none is missing.
import assert from 'node:assert/strict';
import type { RemoteTable } from '@facedown/client';
import { pick, seededRng, type Rng } from '@facedown/engine';
import { games } from '@facedown/games';
import { REACTIONS, type Command, type Query } from '@facedown/protocol';
import { commandShape, queryType, readCommand } from '@facedown/server/requests';
import { someRules } from './rules.ts';

export const COMMAND_TYPES = commandShape.def.options.flatMap(({ shape }) => [...shape.type.def.values]);

/** With a client, they name the members, seats and matches of its table, so that they can be carried out. */
export function commandSeeds(rng: Rng, client?: RemoteTable): Command[] {
  const { members = [], seats = [], season = 1, commitment = 'a'.repeat(64) } = client?.table ?? {};
  const ids = members.length > 0 ? members.map(({ id }) => id) : [0, 1, 2];
  const [member, yes] = [pick(ids, rng), rng.int(3) === 0];
  const botSeat = [...seats].findIndex((id) => members.some((each) => each.id === id && each.bot));
  const seat = botSeat >= 0 && rng.int(2) === 0 ? botSeat : rng.int(Math.max(seats.length, 2));
  const asker = members.find(({ asksFor }) => asksFor >= 0);
  const claimant = members.find(({ claims }) => claims);
  const match = client?.replays.at(-1)?.match ?? 1;
  const game = pick(games, rng);
  return [
    { type: 'contribute', commitment, randomness: 'b'.repeat(64) },
    { type: 'rename', name: pick(['Di', 'Ada', 'سلمى'], rng) },
    { type: 'say', text: 'Hello' },
    { type: 'react', reaction: pick(REACTIONS, rng) },
    { type: 'nudge' },
    { type: 'takeSeat', seat },
    { type: 'askForSeat', seat },
    { type: 'giveSeat', member: asker?.id ?? member, seat: asker?.asksFor ?? seat },
    { type: 'refuseSeat', member },
    { type: 'claimPlace', member },
    { type: 'dropClaim', member },
    { type: 'moveSeat' },
    { type: 'sitOut', member, out: yes },
    { type: 'remove', member },
    { type: 'addBot', level: 'easy', names: ['Zed', 'Yan'] },
    { type: 'setLevel', member, level: 'normal' },
    { type: 'orderSeats', members: rng.shuffle(ids) },
    { type: 'chooseGame', game: game.id, options: someRules(game, rng) },
    { type: 'configure', settings: { turnSeconds: 30, hints: 'on', locked: yes } },
    { type: 'configure', settings: { title: 'Sundays', pace: yes ? 'live' : 'relaxed', turnHours: 24 } },
    { type: 'configure', settings: { callLink: 'Join us: https://call.example/abc-def?pin=1.' } },
    { type: 'configure', settings: { spectatorChat: yes, showCode: yes } },
    { type: 'start', without: yes ? [member] : [] },
    { type: 'newSeason', season: season + 1 },
    { type: 'clearChat' },
    { type: 'showReplay', match },
    { type: 'seekReplay', match, step: 3, viewpoint: pick([seat, 'spectator', 'all'] as const, rng) },
    { type: 'endReplay' },
    { type: 'pause', paused: yes },
    { type: 'playFor', seat },
    { type: 'moveOn' },
    { type: 'lastRound' },
    { type: 'stop' },
    { type: 'handOver', member: claimant?.claims?.id ?? member, to: claimant?.id ?? pick(ids, rng) },
    { type: 'makeHost', member },
    { type: 'mute', member, muted: yes },
    { type: 'renewWatchLink' },
  ];
}

export const QUERY_TYPES = Object.values(queryType.def.entries);

export function querySeed(rng: Rng): Query {
  return { type: pick(QUERY_TYPES, rng), before: 5 };
}

/** The fields of an object's shape, with those of the objects inside it. */
function fieldsIn(shape: object): string[][] {
  return Object.entries(shape).flatMap(([name, field]: [string, { shape?: object }]) =>
    field.shape ? fieldsIn(field.shape).map((path) => [name, ...path]) : [[name]],
  );
}

/** Throws unless the server reads every seed, and each field of each command that it reads is in one. */
export function checkCommandSeeds(): void {
  const seeds = commandSeeds(seededRng('')).map(readCommand);
  const has = (seed: object, path: string[]): boolean =>
    path.reduce((value, name) => Reflect.get(value ?? {}, name), seed) !== undefined;
  const missing = commandShape.def.options.flatMap(({ shape }) => {
    const [type] = shape.type.def.values;
    return fieldsIn(shape)
      .filter((path) => !seeds.some((seed) => seed.type === type && has(seed, path)))
      .map((path) => [type, ...path].join('.'));
  });
  assert.deepEqual(missing, [], `Add seeds to suites/stress/fuzz/commands.ts for: ${missing.join(', ')}`);
}
