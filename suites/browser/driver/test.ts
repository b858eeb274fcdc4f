import { at } from '@facedown/engine';
import type { ServerProcess } from '../../process.ts';
import { test as base, expect } from '../rig/test.ts';
import type { Traits, Visitor } from '../rig/visitor.ts';
import type { Hands } from './hands.ts';
import { Performance } from './performance.ts';
import { Pointer } from './pointer.ts';
import { writeScript, type Script, type Wish } from './script.ts';
import { dealing, fixContribution } from './staging.ts';

interface House {
  readonly server: ServerProcess;
  /** A visitor who is ready to play a script. */
  arrive(traits?: Traits): Promise<Visitor>;
}

interface Casting {
  /** By seat. Those left out are on phones. */
  readonly traits?: readonly Traits[];
  readonly using?: new (visitor: Visitor) => Hands;
}

interface Sitting extends House {
  readonly match: Performance;
  readonly visitors: readonly Visitor[];
  readonly watchLink: string;
}

interface Fixtures {
  /** A server of its own, whose first table is dealt these matches. */
  house: (scripts: readonly Script[]) => Promise<House>;
  /** Takes players from the home page to the deal of a match that grants the wish. */
  sitDown: (wish: Wish, casting?: Casting) => Promise<Sitting>;
}

export const test = base.extend<Fixtures>({
  async house({ ownServer, visit }, use) {
    await use(async (scripts) => {
      const server = await ownServer(dealing(scripts));
      async function arrive(traits: Traits = {}): Promise<Visitor> {
        const visitor = await visit({ ...traits, site: server.url });
        await fixContribution(visitor.page);
        return visitor;
      }
      return { server, arrive };
    });
  },

  async sitDown({ house }, use) {
    await use(async (wish, { traits = [], using: Using = Pointer } = {}) => {
      const script = await writeScript(wish);
      const { server, arrive } = await house([script]);
      const visitors: Visitor[] = [];
      while (visitors.length < wish.seats) visitors.push(await arrive(traits[visitors.length]));
      const host = at(visitors, 0);
      const code = await host.create(wish.game);
      for (const guest of visitors.slice(1)) await guest.join(code);
      await host.choose(wish.options);
      const watchLink = await host.watchLink();
      const players = visitors.map((visitor) => new Using(visitor));
      await at(players, 0).press(host.id('start'));
      await Promise.all(visitors.map((visitor) => visitor.seesTable()));
      return { server, arrive, visitors, watchLink, match: new Performance(script, players) };
    });
  },
});

export { expect };
