import assert from 'node:assert/strict';
import { pick, type Rng } from '@facedown/engine';
import type { Command, Query } from '@facedown/protocol';
import { readCommand, readIntent } from '@facedown/server/requests';
import { requestFrame, Wire } from '@facedown/server/testing/wire';
import { mutate, mutateBytes, oddValue, randomBytes } from './mutate.ts';
import type { LockedTable } from './locked-table.ts';
import type { Target } from './target.ts';

type Role = keyof LockedTable['tokens'] | 'spectator';

const COMMANDS: readonly Command[] = [
  { type: 'contribute', commitment: 'a'.repeat(64), randomness: 'b'.repeat(64) },
  { type: 'rename', name: 'Di' },
  { type: 'say', text: 'Hello' },
  { type: 'react', reaction: 'cheer' },
  { type: 'takeSeat', seat: 1 },
  { type: 'askForSeat', seat: 1 },
  { type: 'giveSeat', member: 1, seat: 1 },
  { type: 'refuseSeat', member: 1 },
  { type: 'sitOut', member: 1, out: true },
  { type: 'remove', member: 1 },
  { type: 'addBot', level: 'easy' },
  { type: 'setLevel', member: 1, level: 'hard' },
  { type: 'chooseGame', game: 'thwart', options: { hands: 2, contracts: 'set3\nrun4' } },
  { type: 'configure', settings: { turnSeconds: 30, hints: 'on' } },
  { type: 'configure', settings: { title: 'Sundays', pace: 'relaxed', turnHours: 24 } },
  { type: 'start', without: [1] },
  { type: 'claimPlace', member: 1 },
  { type: 'dropClaim', member: 1 },
  { type: 'newSeason', season: 2 },
  { type: 'pause', paused: true },
  { type: 'playFor', seat: 0 },
  { type: 'handOver', member: 1, to: 2 },
  { type: 'orderSeats', members: [2, 0, 1] },
  { type: 'makeHost', member: 1 },
  { type: 'mute', member: 1, muted: true },
];
const QUERIES: readonly Query['type'][] = ['history', 'chat', 'chatIndex', 'namesake', 'recent'];
/** The first byte of each kind of Colyseus frame lies here. */
const FRAME_KINDS = { from: 9, count: 16 };

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function isAllowed({ game, view }: LockedTable, intent: unknown): boolean {
  const move = attempt(() => game.readMove(readIntent(intent).move));
  return !!move && game.refusal(view, move) === undefined;
}

/** A damaged intent, and who sends it. One that is still good comes from someone who may not use it. */
function randomIntent(table: LockedTable, rng: Rng): { role: Role; type: string; payload: unknown } {
  if (rng.int(3) === 0) {
    const payload = mutate(pick(COMMANDS, rng), rng);
    return { role: attempt(() => readCommand(payload)) ? 'spectator' : 'host', type: 'command', payload };
  }
  const intent = { match: 1, step: table.step, move: pick(table.moves, rng) };
  const payload = rng.int(4) === 0 ? mutate(intent, rng) : { ...intent, move: mutate(intent.move, rng) };
  const { step = Infinity } = attempt(() => readIntent(payload)) ?? {};
  // With an earlier step it could be the repeat of a stored move, which is acknowledged.
  const isGood = isAllowed(table, payload) || step < table.step;
  return { role: isGood ? 'latecomer' : 'mover', type: 'move', payload };
}

export function socketTargets(url: string, lockedTables: readonly LockedTable[]): Record<string, Target> {
  const wires = new Map<string, Wire>();

  async function wireOf({ code, tokens, watchKey }: LockedTable, role: Role): Promise<Wire> {
    let wire = wires.get(code + role);
    if (!wire || wire.socket.readyState !== wire.socket.OPEN) {
      wire = await (role === 'spectator'
        ? Wire.open(url, 'watch', { key: watchKey })
        : Wire.open(url, `tables/${code}/join`, { token: tokens[role] }));
      wires.set(code + role, wire);
    }
    wire.frames.length = 0;
    return wire;
  }

  const intents: Target = async (rng) => {
    const table = pick(lockedTables, rng);
    const { role, type, payload } = randomIntent(table, rng);
    const wire = await wireOf(table, role);
    const { ok, text } = await wire.request(type, payload);
    const [, code] = /code.([a-z-]+)/s.exec(text) ?? [];
    assert.ok(!ok && code && code !== 'server-fault', `${JSON.stringify(payload)} was answered ${text}`);
    return code;
  };

  const frames: Target = async (rng) => {
    const table = pick(lockedTables, rng);
    const wire = await wireOf(table, pick(['latecomer', 'spectator'], rng));
    const kind = Buffer.of(FRAME_KINDS.from + rng.int(FRAME_KINDS.count));
    const intent = { match: 1, step: table.step, move: pick(table.moves, rng) };
    const frame = pick<() => Buffer>(
      [
        () => randomBytes(rng, 40),
        () => Buffer.concat([kind, randomBytes(rng, 20)]),
        () => Buffer.concat([kind, requestFrame('move', intent).subarray(1 + rng.int(2))]),
        () => mutateBytes(requestFrame('move', intent), rng),
        () => mutateBytes(requestFrame('command', { type: 'start' }), rng),
        () => requestFrame('query', mutate({ type: pick(QUERIES, rng), before: 5 }, rng)),
        () => requestFrame('look', mutate({ isLooking: false }, rng)),
        () => requestFrame(pick(['__proto__', 'constructor', '*', '', 'toString'], rng), oddValue(rng)),
      ],
      rng,
    )();
    wire.socket.send(frame, { binary: rng.int(20) > 0 });
    // A frame that means "leave" closes the socket only after the first pong.
    const kept = wire.drain().then(() => wire.drain());
    return Promise.race([kept.then(() => 'kept'), wire.closed.then(() => 'dropped')]);
  };

  return { intents, frames };
}
