import { sample } from '@facedown/engine/testing/sample';
import { pose } from '../../../scripts/screenshots/studio.ts';
import { drawnTextOn, recordDrawnText } from './drawn-text.ts';
import { expect, test } from './test.ts';

test.describe.configure({ mode: 'default' });
test.beforeEach(async ({ page, studio }) => {
  await page.addInitScript(recordDrawnText);
  await page.goto(studio.url);
});

const MOHAMEDS = 'names=Mohamed Adel,Mohamed Adel 2,Mohamed Ahmed,Nour,Ben,Ines';

/** Runs in the page. Parts of a row of the results that lie on each other or outside it, and totals that wrap. */
function breakdownFaults(): string[] {
  return [...document.querySelectorAll('[data-breakdown]')].flatMap((row) => {
    const room = row.getBoundingClientRect();
    const parts = [...row.querySelectorAll('bdi, small, .picture, [dir="auto"], strong')].map((part) => {
      const range = document.createRange();
      range.selectNodeContents(part);
      const wraps =
        part.matches('strong') && new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
      return {
        part,
        wraps: wraps || part.scrollWidth > part.clientWidth + 1,
        box: part.getBoundingClientRect(),
      };
    });
    return parts.flatMap(({ part, wraps, box }, order) => {
      const crosses = parts.slice(0, order).some(({ box: { left, right, top, bottom } }) => {
        return left < box.right - 1 && right > box.left + 1 && top < box.bottom - 1 && bottom > box.top + 1;
      });
      return wraps || crosses || box.left < room.left || box.right > room.right ? [part.outerHTML] : [];
    });
  });
}

test('in the results, no name lies on a card', async ({ page }) => {
  for (const game of sample(['golf8', 'golf9', 'skru', 'thwart', 'routines'], 2, 'results')) {
    for (const screen of ['640x360', '568x280&large&lang=ar', '320x480']) {
      await pose(page, `${game}?at=scored&results&players=6&${MOHAMEDS}&size=${screen}`);
      expect(await page.evaluate(breakdownFaults), `${game} at ${screen}`).toEqual([]);
      await expect(page.locator('[data-action="see-table"]')).toBeInViewport({ ratio: 1 });
    }
  }
});

test('a score of three figures stays on one line', async ({ page }) => {
  for (const screen of ['360x640', '320x480&large']) {
    await pose(page, `skru?at=scored&results&size=${screen}`);
    await page
      .locator('[data-breakdown] strong')
      .first()
      .evaluate((score) => (score.textContent = '142'));
    expect(await page.evaluate(breakdownFaults), screen).toEqual([]);
  }
});

test('the scorecard opens at the present hole', async ({ page }) => {
  for (const display of ['lang=en', 'lang=ar&large']) {
    await pose(page, `golf6?players=2&options={"holes":18}&round=12&tap=scores&${display}`);
    const present = page.locator('.scorecard .current');
    await expect(present).toHaveText('12');
    const isSeen = (cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return [2, width - 2].every((across) => document.elementFromPoint(x + across, y + height / 2) === cell);
    };
    await expect.poll(() => present.evaluate(isSeen)).toBe(true);
  }
});

test('shortened names differ on the plates of every game', async ({ page }) => {
  for (const game of ['golf6', 'skru', 'thwart', 'routines']) {
    for (const screen of ['360x640', '390x750&large']) {
      await pose(page, `${game}?players=6&as=3&${MOHAMEDS}&size=${screen}`);
      const names = (await drawnTextOn(page)).map(({ text }) => text).filter((text) => /^\W?M/.test(text));
      expect(new Set(names).size, `${game} at ${screen}: ${names}`).toBe(3);
    }
  }
});

test('in large mode, the longest routine has its words in Arabic', async ({ page }) => {
  for (const size of ['360x640', '320x480', '568x280']) {
    await pose(page, `routines?players=7&as=0&large&lang=ar&size=${size}`);
    const lines = (await drawnTextOn(page)).map(({ text }) => text);
    expect(lines, size).toEqual(expect.arrayContaining(['زوجي على فردي،', 'فردي على زوجي']));
  }
});

test('the two lines of an Arabic caption on a Skru card do not touch', async ({ page }) => {
  const pairs = [
    ['شوف', 'ورقتك'],
    ['شوف', 'ورقة غيرك'],
    ['كعب داير', 'شوف أكتر'],
    ['خد وهات', 'بدّل ورقة'],
    ['بصرة', 'ارمِ ورقة'],
  ];
  const gaps = new Map();
  for (const seed of ['a', 'b', 'c']) {
    await pose(page, `skru?players=8&exposed&lang=ar&size=1440x900&seed=${seed}`);
    const drawnText = await drawnTextOn(page);
    drawnText.forEach((upper, order) => {
      const lower = drawnText[order + 1];
      if (pairs.some(([first, second]) => first === upper.text && second === lower?.text))
        gaps.set(lower.text, lower.top - upper.bottom);
    });
  }
  expect(gaps.size).toBe(pairs.length);
  expect([...gaps].filter(([, gap]) => gap < 1)).toEqual([]);
});
