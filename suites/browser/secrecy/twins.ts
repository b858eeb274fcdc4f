import { join } from 'node:path';
import { at, hashText, type Game, type Seat } from '@facedown/engine';
import { games } from '@facedown/games';
import { ManualClock } from '@facedown/server/testing/manual-clock';
import { NAMES, TestServer } from '@facedown/server/testing/server';
import { post, Wire } from '@facedown/server/testing/wire';
import { expect } from '@playwright/test';
import { DIST } from '../../process.ts';
import type { MatchPlan } from '../driver/plan.ts';
import { fixContribution } from '../driver/seeding.ts';
import type { Traits, Visitor } from '../rig/visitor.ts';
import { Snapshots } from './snapshots.ts';

const CYCLE = 25;
/** Twice, since a twin may be dealt the true secret again by chance. */
const SHEETS_AT = [4, 5];
const REJOIN_AT = 5;
const SMALL_TELEVISION: Traits = { size: 'desktop', context: { viewport: { width: 640, height: 360 } } };

export interface ShowOptions {
  readonly plan: MatchPlan;
  readonly seats: number;
  /** A spectator has none. */
  readonly viewer: Seat | undefined;
  /** The spectator's page is a television. */
  readonly isTelevision?: boolean;
  readonly visit: (traits: Traits) => Promise<Visitor>;
}

/** A server in this process, since only there can it be given a game's twin. Its keys and its time are fixed. */
function serve(game: Game, seed: string): Promise<TestServer> {
  const seeds = [seed];
  let keys = 0;
  const secret = (kind: string) =>
    kind === 'seed' ? (seeds.shift() ?? hashText('later')) : `fixed-key-${keys++}`.padEnd(22, 'x');
  const deps = {
    games: games.map((each) => (each.id === game.id ? game : each)),
    secret,
    clock: new ManualClock(),
  };
  return TestServer.start({}, { deps, webFolder: join(DIST, 'web') });
}

/** Plays the plan on `game` over bare sockets, with one page open. Returns what it showed, and what seat 0 was sent. */
export async function show(game: Game, { plan, seats, viewer, isTelevision, visit }: ShowOptions) {
  const server = await serve(game, plan.seed);
  try {
    const { url } = server;
    const created = await post(url, 'tables', { game: game.id, name: NAMES[0], options: plan.options });
    const { code, token } = (await created.json()) as { code: string; token: string };
    const wires: Wire[] = [];
    for (const who of [{ token }, ...NAMES.slice(1, seats).map((name) => ({ name }))])
      wires.push(await Wire.open(url, `tables/${code}/join`, who));
    const { watch_key: key } = await server.running.database.sql
      .selectFrom('tables')
      .select('watch_key')
      .executeTakeFirstOrThrow();

    const visitor = await visit({ ...(isTelevision && SMALL_TELEVISION), site: url });
    await fixContribution(visitor.page);
    const snapshots = await Snapshots.open(visitor, [url, code]);
    await visitor.page.goto(
      viewer === undefined
        ? `${isTelevision ? 'tv/' : ''}w/${key}`
        : `t/${code}#seat=${at(wires, viewer).ticket.token}`,
    );
    await snapshots.loads(visitor.id(isTelevision ? 'television-lobby' : 'minutes'));
    const host = at(wires, 0);
    expect(await host.request('command', { type: 'start' })).toMatchObject({ ok: true });

    for (let step = 0; step <= plan.steps.length; step++) {
      const { state, result } = at(plan.positions, step);
      const next = plan.steps[step];
      await snapshots.add(step);
      const isScored = !!result || game.progress(plan.game.shared(state)).between;
      if (isScored) await (isTelevision ? snapshots.addTelevisedResults(step) : snapshots.addResults(step));
      else if (SHEETS_AT.includes(step % CYCLE)) await snapshots.addSheets(step);
      if (step % CYCLE === REJOIN_AT && !isScored) {
        await visitor.page.reload();
        await snapshots.loads(visitor.canvas);
        // The server counts a spectator twice until it has seen the old socket close.
        if (viewer === undefined && !isTelevision) await expect(visitor.id('spectators')).toHaveText('1');
        await snapshots.add(step, 'after a reload');
      }
      if (!next) break;
      const answer = await at(wires, next.seat).request('move', { match: 1, step, move: next.move });
      expect(answer.ok, `Step ${step + 1} was refused: ${answer.text}`).toBe(true);
    }
    await visitor.page.close();
    // The first frame holds a token that Colyseus draws at random.
    return { pages: snapshots.taken, sentToHost: Buffer.concat(host.frames.slice(1)).toString('hex') };
  } finally {
    await server.stop();
  }
}
