import { chromium } from '@playwright/test';
import { launchOptions } from '../../suites/browser/rig/chromium.ts';
import { startFacedown } from '../harness/facedown.ts';
import { spread, type Row } from '../harness/figures.ts';
import { openSlowLink } from '../phone/slow-link.ts';
import { SLOWDOWN, TYPING_MS, visit, type Visit } from '../phone/visit.ts';
import type { Asked, Scenario } from './scenario.ts';

const LINK = { oneWayMs: 150, bitsASecond: 1_600_000 };
const GAMES = ['golf6', 'skru', 'thwart', 'routines'];
const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
/** Under any name but localhost a browser has no Brotli and no service worker, as on a home network. */
const HOST = 'cards.test';

const runsOf = ({ numbers: [runs], quick }: Asked): number => runs ?? (quick ? 1 : 3);

function rowOf(name: string, visits: readonly Visit[]): Row {
  const column = (key: keyof Visit): string => {
    const times = visits.flatMap((each) => each[key] ?? []);
    return times.length > 0 ? spread(times.map(Math.round)) : '';
  };
  return {
    Game: name,
    Invitation: column('invitation'),
    'Join to table': column('joined'),
    'First move to motion': column('first'),
    'Discard to motion': column('discard'),
    'Return to table': column('returned'),
    'Return to socket': column('reconnected'),
  };
}

function onPhone({ webgl }: { webgl: boolean }): Scenario {
  return {
    about: `A guest on a slow phone and network, with ${webgl ? 'WebGL' : 'no WebGL'}. A number sets the runs of each game.`,
    limitMinutes: (asked) => 3 * runsOf(asked) + 1,
    async run(asked) {
      const server = await startFacedown();
      const link = await openSlowLink(Number(new URL(server.url).port), LINK);
      const { args = [], ...launch } = launchOptions({ webgl });
      const browser = await chromium.launch({
        ...launch,
        args: [...args, '--no-proxy-server', `--host-resolver-rules=MAP ${HOST} 127.0.0.1`],
      });
      const visits = new Map(GAMES.map((game) => [game, [] as Visit[]]));
      for (let run = 0; run < runsOf(asked); run++) {
        for (const [game, made] of visits) {
          const context = await browser.newContext({ ...PHONE, locale: run % 2 ? 'ar' : 'en' });
          made.push(
            await visit(game, { url: server.url, site: `http://${HOST}:${link.port}`, link, context }),
          );
          await context.close();
        }
      }
      await browser.close();
      link.close();
      await server.stop();

      const all = [...visits.values()].flat();
      // A page and a socket each take two round trips to open.
      const isSlowed = all.every(({ reconnected }) => reconnected > 8 * LINK.oneWayMs);
      return {
        rows: [...[...visits].map(([game, made]) => rowOf(game, made)), rowOf('All', all)],
        note:
          `Medians in ms, with the least and the most. ${LINK.oneWayMs} ms each way, ${LINK.bitsASecond / 1e6} Mbit/s, ` +
          `and ${TYPING_MS / 1000} s to type the name. The CPU was to be slowed ${SLOWDOWN} times, and was ` +
          `slowed ${spread(all.map(({ slowdown }) => slowdown))} times.`,
        failure: isSlowed ? undefined : 'A socket opened faster than the slow link allows.',
      };
    },
  };
}

export const phone = onPhone({ webgl: true });
export const phoneWithoutWebgl = onPhone({ webgl: false });
