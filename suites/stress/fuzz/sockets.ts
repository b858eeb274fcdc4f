import assert from 'node:assert/strict';
import { pick, type Rng } from '@facedown/engine';
import { readCommand, readIntent } from '@facedown/server/requests';
import { requestFrame, Wire } from '@facedown/server/testing/wire';
import { commandSeeds, querySeed } from './commands.ts';
import { attempt, mutate, mutateBytes, oddValue, randomBytes } from './mutate.ts';
import type { LockedTable } from './locked-table.ts';
import type { Target } from './target.ts';

type Role = keyof LockedTable['tokens'] | 'spectator';

/** The first byte of each kind of Colyseus frame lies here. */
const FRAME_KINDS = { from: 9, count: 16 };

function isAllowed({ game, view }: LockedTable, intent: unknown): boolean {
  const move = attempt(() => game.readMove(readIntent(intent).move));
  return !!move && game.refusal(view, move) === undefined;
}

/** A damaged intent, and who sends it. One that is still good comes from someone who may not use it. */
function randomIntent(table: LockedTable, rng: Rng): { role: Role; type: string; payload: unknown } {
  if (rng.int(3) === 0) {
    const payload = mutate(pick(commandSeeds(rng), rng), rng);
    return { role: attempt(() => readCommand(payload)) ? 'spectator' : 'host', type: 'command', payload };
  }
  const intent = { match: 1, step: table.step, move: pick(table.moves, rng) };
  const payload = rng.int(4) === 0 ? mutate(intent, rng) : { ...intent, move: mutate(intent.move, rng) };
  const { step = Infinity } = attempt(() => readIntent(payload)) ?? {};
  // With an earlier step it could be the repeat of a stored move, which is acknowledged.
  const isGood = isAllowed(table, payload) || step < table.step;
  return { role: isGood ? 'latecomer' : 'mover', type: 'move', payload };
}

export function socketTargets(
  url: string,
  lockedTables: readonly LockedTable[],
): Record<'intents' | 'frames', Target> {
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
        () => requestFrame('query', mutate(querySeed(rng), rng)),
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
