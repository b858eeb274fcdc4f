import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../apps/server/src/limits.ts';
import type { Wire } from '../../apps/server/src/testing/wire.ts';
import { repeat } from '../../packages/engine/src/index.ts';
import { several } from '../harness/load.ts';
import { burst, command, FIRST_GUEST, HOST, tally, type Abuse, type Hosted, type Target } from './target.ts';

/** Just under what one socket may send in a second. */
const BURST = 190;
const BOT_SECONDS = 8;

function each<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

async function fullLobby(target: Target): Promise<Hosted> {
  await target.start();
  const table = await target.host('golf9');
  await several(7, (index) => target.join(table.code, { name: `Guest ${index}` }));
  return table;
}

/** The host of a full lobby that has every spectator that it can take. */
async function crowded(target: Target): Promise<Wire> {
  const table = await fullLobby(target);
  await several(LIMITS.spectators, () => target.watch(table));
  return table.host;
}

function listOf(contract: string, lines: number): string {
  return repeat(contract, lines).join('\n');
}

const chat: Abuse = {
  name: `A muted member sends ${BURST} chat lines of 3,600 letters`,
  async prepare(target) {
    await target.start();
    const { code, host } = await target.host('golf6');
    const guest = await target.join(code, { name: 'Guest' });
    await command(host, { type: 'mute', member: FIRST_GUEST, muted: true });
    return () => burst(guest, repeat({ type: 'say', text: 'ش'.repeat(3600) }, BURST));
  },
};

const renames: Abuse = {
  name: `${BURST} renames before ${LIMITS.spectators} spectators`,
  async prepare(target) {
    const host = await crowded(target);
    const commands = each(BURST, (index) => ({ type: 'rename', name: `Host ${index}` }));
    return () => burst(host, commands);
  },
};

const startsAndStops: Abuse = {
  name: `${BURST} starts and stops before ${LIMITS.spectators} spectators`,
  async prepare(target) {
    const host = await crowded(target);
    const commands = each(BURST, (index) => ({ type: index % 2 ? 'stop' : 'start' }));
    return () => burst(host, commands);
  },
};

const crowd: Abuse = {
  name: `${LIMITS.spectators} spectators join at once, send 20 commands each, and drop at once`,
  async prepare(target) {
    const table = await fullLobby(target);
    return async () => {
      // On a busy machine, the last reservations may run out. A real client would ask for another.
      const joins = await Promise.allSettled(each(LIMITS.spectators, () => target.watch(table)));
      const wires = joins.flatMap((join) => (join.status === 'fulfilled' ? [join.value] : []));
      const asked = wires.flatMap((wire) => each(20, () => wire.request('command', { type: 'nudge' })));
      const answers = await Promise.all(asked);
      for (const { socket } of wires) socket.terminate();
      await sleep(1000);
      await command(table.host, { type: 'rename', name: 'Alone' });
      return `${wires.length} joined, ${tally(answers)}`;
    };
  },
};

const largeFrames: Abuse = {
  name: `${LIMITS.socketsASeat} sockets each send ${BURST} commands of 3,000 options`,
  async prepare(target) {
    await target.start();
    const { code, token } = await target.host('golf6');
    const wires = await several(LIMITS.socketsASeat, () => target.join(code, { token }));
    const options = Object.fromEntries(each(3000, (index) => [`key${index}`, 0]));
    const large = { type: 'chooseGame', game: 'golf6', options };
    return async () =>
      tally(await Promise.all(wires.flatMap((wire) => each(BURST, () => wire.request('command', large)))));
  },
};

const pipelining: Abuse = {
  name: 'One connection asks for the home page 10,000 times without waiting',
  knownMiss: 'Node parses all the requests in one 64 KiB read, even once the connection is closed.',
  async prepare(target) {
    await target.start();
    const { hostname, port } = new URL(target.server.url);
    const request = 'GET / HTTP/1.1\r\nHost: bench\r\n';
    return async () => {
      const socket = connect(Number(port), hostname).on('error', () => {});
      socket.resume().write(`${`${request}\r\n`.repeat(9999)}${request}Connection: close\r\n\r\n`);
      await new Promise((closed) => socket.on('close', closed));
      return `${socket.bytesRead} bytes served`;
    };
  },
};

const contractLists: Abuse = {
  name: `${BURST} changes to a list of 100 contracts in words`,
  async prepare(target) {
    await target.start();
    const { host } = await target.hostBots('thwart', 8);
    const commands = each(BURST, (index) => ({
      type: 'chooseGame',
      game: 'thwart',
      options: {
        contracts: listOf(
          `1 pair of kings, a pair of aces, one pair, a pair and a run of ${3 + (index % 4)} in one suit.`,
          100,
        ),
      },
    }));
    return () => burst(host, commands);
  },
};

function bots(name: string, contract: string): Abuse {
  return {
    name: `Eight normal bots, every contract ${name}`,
    async prepare(target) {
      await target.start({ BOT_PACE_MS: '0' });
      const { host } = await target.hostBots('thwart', 8, { hands: 12, contracts: listOf(contract, 75) });
      return async () => {
        for (const end = performance.now() + BOT_SECONDS * 1000; performance.now() < end; await sleep(200)) {
          // A start is refused until the last match is over.
          await burst(host, [{ type: 'sitOut', member: HOST, out: true }, { type: 'start' }]);
        }
        return `${target.count('steps')} moves`;
      };
    },
  };
}

export const CLIENT_ABUSES: readonly Abuse[] = [
  chat,
  renames,
  startsAndStops,
  crowd,
  largeFrames,
  pipelining,
  contractLists,
  bots('four mixed runs of three', repeat('run3:mixed', 4).join('+')),
  bots('one mixed run of three', 'run3:mixed'),
];
