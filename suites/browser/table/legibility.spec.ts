import { sample } from '@facedown/engine/testing/sample';
import { pose } from '../../../scripts/screenshots/studio.ts';
import { layoutFaultsAtEachSize, axeViolations } from '../pages/inspection.ts';
import { drawnTextOn, recordDrawnText } from './drawn-text.ts';
import { expect, test } from './test.ts';

const MOST_PLAYERS = { golf9: 8, skru: 8, thwart: 8, routines: 7 };
const SIZES = ['360x640', '844x390', '1440x900'];
const DISPLAYS = ['lang=en', 'lang=ar', 'lang=en&large', 'lang=ar&large'];
const INDEX = /^([+−]?\d+|[AJQK])$/;

test.describe.configure({ mode: 'default' });

/** Each moment at each size, with the readers taking turns. */
function shotsOf(game, moments) {
  return moments.flatMap((moment, turn) =>
    SIZES.map(
      (size, place) => `${game}?${moment}&size=${size}&${DISPLAYS[(turn + place) % DISPLAYS.length]}`,
    ),
  );
}

for (const [game, most] of Object.entries(MOST_PLAYERS)) {
  const crowd = `players=${most}&careless=3`;

  test(`${game}: words on the canvas have 4.5:1 contrast and large mode's size, and none is cut short`, async ({
    page,
    studio,
  }) => {
    await page.addInitScript(recordDrawnText);
    await page.goto(studio.url);
    const faults = new Set();
    const moments = ['players=4', 'players=2&from=9', `${crowd}&at=fullest`, `${crowd}&at=scored`];
    for (const shot of sample(shotsOf(game, moments), 5, `${game} shots`)) {
      await pose(page, `${shot}&names=A,B,C,D,E,F,G,H`);
      const drawnText = await drawnTextOn(page);
      expect(drawnText.length, shot).toBeGreaterThan(3);
      for (const { text, contrast, size } of drawnText) {
        if (contrast < 4.5) faults.add(`${shot}: "${text}" has ${contrast.toFixed(2)}`);
        // The kit in board/testing holds ranks and numbers to this too: it can tell which are on miniature cards.
        if (shot.includes('large') && size < 19.99 && !INDEX.test(text))
          faults.add(`${shot}: "${text}" is ${size} px`);
        if (text.includes('…')) faults.add(`${shot}: "${text}" is cut short`);
      }
    }
    expect([...faults]).toEqual([]);
  });

  test(`${game}: a tip hides no card, seat or button`, async ({ page, studio }) => {
    await page.goto(studio.url);
    for (const size of [...SIZES, `${SIZES[0]}&large`]) {
      await pose(page, `${game}?${crowd}&size=${size}&tips`);
      const hidden = await page.locator('[data-notice="tip"]').evaluate((tip) => {
        const box = tip.getBoundingClientRect();
        return [...document.querySelectorAll('button, [data-prompt]')].flatMap((other) => {
          const { left, right, top, bottom } = other.getBoundingClientRect();
          const apart = left >= box.right || right <= box.left || top >= box.bottom || bottom <= box.top;
          return apart || other === tip ? [] : [other.outerHTML];
        });
      });
      expect(hidden, size).toEqual([]);
    }
  });

  test(`${game}: in large mode the page's words are 20 px or more`, async ({ page, studio }) => {
    await page.goto(studio.url);
    for (const moment of ['tips', 'from=9&tap=scores', 'from=9&tap=history', 'at=scored&results']) {
      await pose(page, `${game}?large&${moment}`);
      const sizes = await page.locator('.board').evaluate((board) =>
        [...board.querySelectorAll('*')]
          .filter((element) =>
            [...element.childNodes].some((node) => node instanceof Text && node.data.trim()),
          )
          .map((element) => ({
            text: element.textContent,
            size: parseFloat(getComputedStyle(element).fontSize),
          })),
      );
      expect(sizes.length).toBeGreaterThan(1);
      expect(
        sizes.filter(({ size }) => size < 20),
        moment,
      ).toEqual([]);
    }
  });
}

for (const screen of ['large', 'size=320x568']) {
  test(`a long tip unfolds at one tap, and goes at the next: ${screen}`, async ({ page, studio }) => {
    await page.goto(studio.url);
    await pose(page, `thwart?${screen}&tips`);
    const tip = page.locator('[data-notice="tip"]');
    const folded = await tip.boundingBox();
    await tip.click();
    await expect(tip).toHaveAttribute('data-action', 'dismiss-tip');
    expect((await tip.boundingBox()).height).toBeGreaterThan(folded.height + 10);
    await tip.click();
    await expect(tip).toHaveCount(0);
  });
}

// A live match comes to this sheet only by luck.
test('the choice of a place for a wild is accessible, on screen and easy to tap', async ({
  page,
  studio,
}) => {
  await page.goto(studio.url);
  for (const display of ['lang=en', 'lang=ar&large']) {
    await pose(page, `thwart?at=play&from=316&tap=hand-JK-0,add&${display}`);
    await page.locator('[data-sheet="places"]').waitFor();
    expect(
      [...(await layoutFaultsAtEachSize({ page })), ...(await axeViolations({ page }))],
      display,
    ).toEqual([]);
  }
});

/** The moments with the longest prompts and the most buttons. */
const WORDY = [
  'golf6?at=swap',
  'golf6?at=wentOut',
  'skru?at=draw',
  'skru?at=call',
  'skru?at=missed&careless=4',
  'skru?at=swap&careless=4',
  'skru?at=accuse&options={"thief":true}',
  'skru?at=give&options={"thief":true}',
  'skru?at=ping&options={"teams":true}',
  'thwart?at=play&tap=hand-*',
  'thwart?at=play&tap=lay-down',
  'thwart?at=play&tap=lay-down,edit',
  'routines?at=draw',
  'routines?at=give&careless=4&tap=hand-*',
  'routines?at=guessed&as=spectator',
];

// Large Arabic has the least room, so it is always among them.
for (const display of [...sample(DISPLAYS.slice(0, -1), 1, 'docks'), DISPLAYS.at(-1)]) {
  test(`the prompt and the buttons fit the smallest dock with ${display}`, async ({ page, studio }) => {
    await page.goto(studio.url);
    const faults = [];
    for (const size of ['320x480', '568x280']) {
      for (const moment of WORDY) {
        await pose(page, `${moment}&size=${size}&${display}&hints`);
        const misplaced = await page.locator('.dock').evaluate((dock) => {
          const room = dock.getBoundingClientRect();
          const parts = [...dock.querySelectorAll('button, [data-prompt]')];
          return parts.flatMap((part, place) => {
            const box = part.getBoundingClientRect();
            const outside =
              box.left < room.left ||
              box.right > room.right ||
              box.top < room.top ||
              box.bottom > room.bottom;
            const crossed = parts.slice(0, place).some((other) => {
              const { left, right, top, bottom } = other.getBoundingClientRect();
              return (
                left < box.right - 1 && right > box.left + 1 && top < box.bottom - 1 && bottom > box.top + 1
              );
            });
            return outside || crossed || part.scrollWidth > part.clientWidth + 1 ? [part.textContent] : [];
          });
        });
        faults.push(...misplaced.map((text) => `${moment} at ${size}: ${text}`));
      }
    }
    expect(faults).toEqual([]);
  });
}
