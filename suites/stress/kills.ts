/**
 * Kills a server with SIGKILL, again and again, while a table of each game plays at full speed. After each kill the
 * database must hold every acknowledged move once, with the same cards, and also the chat, the history, a relaxed turn's
 * limit and what the routes have acknowledged. The clients must come back by themselves.
 *
 *   npm run kills -- [--count 200] [--seed 1]
 */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { at, seededRng, sum } from '@facedown/engine';
import { games } from '@facedown/games';
import { PushService } from '@facedown/server/testing/push-service';
import { ServerProcess } from '../process.ts';
import { readFlags } from './flags.ts';
import { OtherWrites } from './other-writes.ts';
import { RandomTable } from './random-table.ts';
import { readStored } from './stored.ts';

const MOST_MOVES_BETWEEN = 40;
/** About the time that a move takes, so that kills fall before, during and after its write. */
const MOST_DELAY_MICROSECONDS = 1500;
const TIMEOUT_MS = 60_000;

const { count, seed } = readFlags(200);
const rng = seededRng(`kills:${seed}`);
const pushService = await PushService.start();
const server = await ServerProcess.start({ AWAY_SECONDS: '86400', PUSH_SERVICES: pushService.host });

async function eventually(what: string, holds: () => boolean): Promise<void> {
  for (const end = Date.now() + TIMEOUT_MS; !holds(); await sleep(5))
    assert.ok(Date.now() < end, `Gave up waiting until ${what}.\n${server.stderr.slice(-2000)}`);
}

/** All the tables play until one of them has sent so many moves. The kill follows the last of those. */
async function playAndKill(tables: readonly RandomTable[], target: RandomTable): Promise<void> {
  let movesLeft = 1 + rng.int(MOST_MOVES_BETWEEN);
  const delay = rng.int(MOST_DELAY_MICROSECONDS) / 1000;
  for (const table of tables) if (table !== target) table.play();
  target.play(() => {
    if (--movesLeft > 0) return;
    for (const table of tables) table.hold();
    // Unlike a timer, this can wait for less than a millisecond.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delay);
    server.signal('SIGKILL');
  });
  await eventually(`${target.game.id} had played on`, () => !server.isRunning);
  assert.equal(movesLeft, 0, `The server died by itself.\n${server.stderr.slice(-2000)}`);
}

try {
  const tables = await Promise.all(games.map((game) => RandomTable.create(server.url, game, seed)));
  const players = tables.flatMap((table) => table.players);
  const total = (of: (table: RandomTable) => number): number => sum(tables.map(of));
  const others = await OtherWrites.create(server.url, pushService);
  const audit = (): number =>
    readStored(server.dataDir, (query) => {
      others.audit(query);
      return total((table) => table.audit(query));
    });
  let [inFlight, storedUnanswered] = [0, 0];

  for (let kill = 1; kill <= count; kill++) {
    await Promise.all([others.write(), playAndKill(tables, at(tables, kill % tables.length))]);
    await eventually('every client had noticed', () => players.every(({ connected }) => !connected));
    inFlight += total((table) => table.inFlight);
    storedUnanswered += audit();
    await server.start();
    await eventually('every client was back', () => players.every(({ connected }) => connected));
    await eventually('every move was answered', () => total((table) => table.inFlight) === 0);
    await others.check();
    if (kill % 20 === 0) console.error(`${kill} of ${count} kills`);
  }
  await Promise.all(players.map((player) => player.close()));
  await server.kill();
  assert.equal(audit(), 0);
  assert.doesNotMatch(server.stderr, /"level":"error"/);

  console.log(`${count} kills, seed ${seed}: nothing lost or doubled, no card changed, every client back.`);
  console.log(
    `${total(({ made }) => made)} moves acknowledged in ${total(({ matches }) => matches)} matches, under ${total(({ played }) => played.size)} of the ${total(({ ways }) => ways.length)} pairs of a preset and a pace.`,
  );
  console.log(
    `${total(({ chat }) => chat.said)} chat lines, and ${others.checked} transfers, pairings and subscriptions.`,
  );
  console.log(
    `${inFlight} were in flight at a kill, ${storedUnanswered} of them stored but not yet answered.`,
  );
} finally {
  await server.stop();
  pushService.stop();
}
