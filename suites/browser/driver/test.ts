import { at } from '@facedown/engine';
import type { ServerProcess } from '../../process.ts';
import { test as base, expect } from '../rig/test.ts';
import type { Traits, Visitor } from '../rig/visitor.ts';
import type { Input } from './input.ts';
import { MatchDriver } from './match-driver.ts';
import { Pointer } from './pointer.ts';
import { planMatch, type MatchPlan, type MatchSpec } from './plan.ts';
import { seedSettings, fixContribution } from './seeding.ts';

interface SeededServer {
  readonly server: ServerProcess;
  /** A visitor who is ready to play a planned match. */
  newVisitor(traits?: Traits): Promise<Visitor>;
}

interface PlayerSetup {
  /** By seat. Those left out are on phones. */
  readonly traits?: readonly Traits[];
  readonly using?: new (visitor: Visitor) => Input;
}

interface StartedMatch extends SeededServer {
  readonly match: MatchDriver;
  readonly visitors: readonly Visitor[];
  readonly watchLink: string;
}

interface Fixtures {
  /** A server of its own, whose first table is dealt these matches. */
  seededServer: (plans: readonly MatchPlan[]) => Promise<SeededServer>;
  /** Takes players from the home page to the deal of a match that meets the spec. */
  startMatch: (spec: MatchSpec, casting?: PlayerSetup) => Promise<StartedMatch>;
}

export const test = base.extend<Fixtures>({
  async seededServer({ ownServer, visit }, use) {
    await use(async (plans) => {
      const server = await ownServer(seedSettings(plans));
      async function newVisitor(traits: Traits = {}): Promise<Visitor> {
        const visitor = await visit({ ...traits, site: server.url });
        await fixContribution(visitor.page);
        return visitor;
      }
      return { server, newVisitor };
    });
  },

  async startMatch({ seededServer }, use) {
    await use(async (spec, { traits = [], using: Using = Pointer } = {}) => {
      const plan = await planMatch(spec);
      const { server, newVisitor } = await seededServer([plan]);
      const visitors: Visitor[] = [];
      while (visitors.length < spec.seats) visitors.push(await newVisitor(traits[visitors.length]));
      const host = at(visitors, 0);
      const code = await host.create(spec.game);
      for (const guest of visitors.slice(1)) await guest.join(code);
      await host.choose(spec.options);
      const watchLink = await host.watchLink();
      const players = visitors.map((visitor) => new Using(visitor));
      await at(players, 0).press(host.id('start'));
      await Promise.all(visitors.map((visitor) => visitor.seesTable()));
      return { server, newVisitor, visitors, watchLink, match: new MatchDriver(plan, players) };
    });
  },
});

export { expect };
