import { setTimeout as sleep } from 'node:timers/promises';
import { rowOf } from '../../apps/server/src/storage/rows.ts';
import { systemSecret } from '../../apps/server/src/system.ts';
import { sum, type Ending } from '../../packages/engine/src/index.ts';
import { games } from '../../packages/games/src/index.ts';
import { gameNamed } from '../../packages/table/src/index.ts';
import { FacedownTable } from '../contenders/facedown.ts';
import { several } from '../harness/load.ts';
import { longest, stalled } from '../harness/long-matches.ts';
import type { Unfinished } from '../harness/stock.ts';
import { command, type Abuse, type Target } from './target.ts';

const PURGED = { tables: 20, matches: 100 };
const REPLAYS = { aSecond: 20, seconds: 3 };
const LOCK = { tables: 6, ms: 4000 };

async function played(make: typeof longest, id: string, options?: object): Promise<Unfinished> {
  const game = gameNamed(games, id);
  return make(game, await game.loadBot(), options);
}

/** Call while the server is stopped. It adds or replaces each match that is named. */
function store({ database }: Target, match: Unfinished, ids: Map<string, string>, ending?: Ending): void {
  database.exec('begin; create temp table model (number, mover, seat, move)');
  const addToModel = database.prepare('insert into model values (?, ?, ?, ?)');
  for (const [index, { mover, seat, move }] of match.steps.map(rowOf).entries()) {
    addToModel.run([index + 1, mover, seat, move]);
  }
  const addMatch = database.prepare('replace into matches (id, code, header, ending) values (?, ?, ?, ?)');
  const addSteps = database.prepare(
    'insert into steps (match_id, number, mover, seat, move) select ?, * from model',
  );
  for (const [id, code] of ids) {
    addMatch.run([id, code, JSON.stringify(match.header), ending ? JSON.stringify(ending) : null]);
    addSteps.run([id]);
  }
  database.exec('drop table model; commit; pragma wal_checkpoint(truncate)');
}

/** Leaves the server stopped. Returns the matches' ids. */
async function storeFinished(target: Target, match: Unfinished, size: typeof PURGED): Promise<string[]> {
  await target.start();
  const tables = await several(size.tables, () => target.host(match.header.game));
  await target.stop();
  const codes = tables.flatMap(({ code }) => Array<string>(size.matches).fill(code));
  const ids = new Map(codes.map((code) => [systemSecret('key'), code]));
  store(target, match, ids, { how: 'stopped' });
  return [...ids.keys()];
}

const purge: Abuse = {
  name: `${PURGED.tables} tables of ${PURGED.matches} long matches are purged`,
  async prepare(target) {
    const match = await played(longest, 'golf6');
    const { length } = await storeFinished(target, match, PURGED);
    // The least that it takes, which gives a sweep every 22 s. The one at the start would be measured with the start.
    target.database.exec('update tables set visited_at = visited_at + 3600000');
    await target.start({ KEEP_DAYS: '0.001' });
    await sleep(1000);
    target.database.exec('update tables set visited_at = 1');
    return async () => {
      await target.until(() => target.count('tables') === 0);
      return `${length * match.steps.length} steps`;
    };
  },
};

const replays: Abuse = {
  name: `A long replay is fetched ${REPLAYS.aSecond} times a second`,
  async prepare(target) {
    const match = await played(stalled, 'golf6', { holes: 12 });
    const [id] = await storeFinished(target, match, { tables: 1, matches: 1 });
    await target.start();
    const fetchAt = async (index: number): Promise<number> => {
      await sleep((index * 1000) / REPLAYS.aSecond);
      const response = await fetch(`${target.server.url}/api/replays/${id}`);
      await response.arrayBuffer();
      return Number(response.ok);
    };
    return async () => {
      const length = REPLAYS.aSecond * REPLAYS.seconds;
      const served = sum(await Promise.all(Array.from({ length }, (_, index) => fetchAt(index))));
      if (served === 0) throw new Error('The replay was not served.');
      return `${match.steps.length} steps, ${served} of ${length} served`;
    };
  },
};

function wake(game: string): Abuse {
  return {
    name: `A stalled match of ${game} wakes, and its bots rebuild their memories`,
    async prepare(target) {
      const { header, steps: all } = await played(stalled, game);
      const seats = header.names.length;
      // Enough of it is left for every bot to have a turn.
      const steps = all.slice(0, -20 * seats);
      await target.start({ BOT_PACE_MS: '10000' });
      const { code, token, host } = await target.hostBots(game, seats);
      await command(host, { type: 'start' });
      await target.stop();
      const ids = target.database.prepare('select id, code from matches').raw().all() as [string, string][];
      store(target, { header, steps }, new Map(ids));
      await target.start({ BOT_PACE_MS: '0' });
      const movers = target.database.prepare('select distinct seat from steps where number > ?');
      const endings = target.database.prepare('select id from matches where ending is not null');
      return async () => {
        await target.join(code, { token });
        await target.until(() => movers.all([steps.length]).length === seats || endings.all().length > 0);
        return `${steps.length} steps`;
      };
    },
  };
}

const lock: Abuse = {
  name: `Another program holds the write lock for ${LOCK.ms / 1000} s while ${LOCK.tables} tables move`,
  blocks: true,
  async prepare(target) {
    await target.start();
    const tables = await several(LOCK.tables, () => new FacedownTable(target.server.url).seat());
    await Promise.all(tables.map((table) => table.deal()));
    return async () => {
      let isLocked = true;
      let refused = 0;
      target.database.exec('begin immediate');
      const moving = tables.map(async (table) => {
        for (; isLocked; await sleep(100)) await table.move().catch(() => refused++);
        table.close();
      });
      await sleep(LOCK.ms);
      target.database.exec('rollback');
      isLocked = false;
      await Promise.all(moving);
      return `${refused} moves refused`;
    };
  },
};

export const STORAGE_ABUSES: readonly Abuse[] = [purge, replays, wake('golf9'), wake('routines'), lock];
