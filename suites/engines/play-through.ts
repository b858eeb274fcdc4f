import { createTable } from '@facedown/client';
import type { Engine } from './engine.ts';
import { Tab } from './tab.ts';

type TakeScreenshot = (moment: string) => Promise<void>;

const id = (testId: string): string => `[data-testid="${testId}"]`;
const DRAWN = '.stage-canvas[data-frames]';
const WINNER = '[data-sheet="winner"]';
const LIT = '[data-piece][data-lit]';

/** Draws, and swaps for a card that is face down, so that each hole soon ends. */
async function playGolf(tab: Tab, engine: Engine): Promise<number> {
  const liked = [
    '.results [data-action="ready"]',
    `${LIT}[data-piece="stock"]`,
    `${LIT}[aria-label*="face down"]`,
  ];
  const step = () => engine.evaluate(() => document.querySelector<HTMLElement>('[data-board]')?.dataset.step);
  for (let moves = 0; ; moves++) {
    await tab.find([WINNER, ...liked].join());
    if (await tab.has(WINNER)) return moves;
    const before = await step();
    for (const target of liked) {
      if (!(await tab.has(target))) continue;
      await tab.click(target);
      break;
    }
    await tab.find(`[data-board]:not([data-step="${before}"])`);
  }
}

/** A whole match by mouse with its replay and coach, then a look at each other game in Arabic. Says what it did. */
export async function playThrough(engine: Engine, url: string, screenshot: TakeScreenshot): Promise<string> {
  const tab = new Tab(engine);
  async function look(moment: string, selector: string): Promise<void> {
    await tab.find(selector);
    await tab.painted();
    await screenshot(moment);
  }

  await tab.open(url);
  await look('home', id('code-input'));
  const host = await createTable(url, { game: 'golf6', name: 'Ada', options: { holes: 2 } });
  await host.addBot();
  await host.close();
  await tab.open(`${url}/t/${host.code}#seat=${host.token}`);
  await look('lobby', id('preset-short'));
  await tab.click(id('start'));
  await look('golf', DRAWN);
  const renderer = await engine.evaluate(() => document.querySelector('canvas')?.dataset.renderer);
  const moves = await playGolf(tab, engine);
  await look('winner', `${id('verdict')}[data-outcome="passed"]`);

  await tab.open(
    await engine.evaluate(
      (link) => document.querySelector<HTMLAnchorElement>(link)?.href ?? '',
      id('replay'),
    ),
  );
  await tab.click(id('coach'));
  await look('coach', '[data-state="done"]');
  await tab.click(id('show-mistake'));
  await look('replay', id('coach-note'));

  await tab.open(url);
  await tab.choose(id('language'), 'ar');
  await tab.find('html[dir="rtl"] h1');
  for (const game of ['skru', 'thwart', 'routines']) {
    await tab.click(id(`bots-${game}`));
    await tab.find(DRAWN);
    await look(game, '[data-acting]');
    await tab.click(id('menu'));
    await look('menu', id('prefer-large'));
    await tab.click(id('go-home'));
  }
  await tab.checkFaults();
  return `a match of ${moves} moves, drawn by ${renderer}; its shuffle check, replay and coach; three more tables`;
}
