import { sample } from '@facedown/engine/testing/sample';
import { pose } from '../../../scripts/screenshots/studio.ts';
import { axeViolations } from '../pages/inspection.ts';
import { sofaFaults } from '../television/sofa.ts';
import { drawnTextOn, recordDrawnText } from './drawn-text.ts';
import { expect, test } from './test.ts';

const LONG_NAMES = `names=${Array.from('ABCDEFGH', (letter) => `${letter}lexandra Montgomery`)}`;
const CROWDS = [
  'golf9?players=8',
  'skru?players=8&careless=3',
  'skru?players=8&options={"teams":true,"rounds":4}',
  'thwart?players=8',
  'routines?players=7&options={"deductionAid":true,"games":2}',
];
const SCREENS = [
  'size=1920x1080&lang=en',
  'size=1280x720&lang=ar',
  'size=1920x1080&lang=ar',
  'size=3840x2160&lang=en',
];
const MOMENTS = ['from=30', 'at=scored&results', 'at=end&results'];

for (const [turn, moment] of MOMENTS.entries()) {
  test(
    `a television at ${moment} has no small, faint or overlapping text`,
    { tag: turn > 0 ? '@full' : [] },
    async ({ page, studio }) => {
      await page.addInitScript(recordDrawnText);
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.goto(studio.url);
      const shots = CROWDS.map(
        (crowd, place) => `${crowd}&${moment}&${SCREENS[(turn + place) % SCREENS.length]}`,
      );
      // Drawn in software, the largest screen takes seconds.
      const quick = sample(
        shots.filter((shot) => !shot.includes('3840')),
        1,
        `television ${moment}`,
      );
      for (const shot of process.env.TEST_SAMPLE === 'all' ? shots : quick) {
        const { width } = await pose(page, `${shot}&tv&${LONG_NAMES}`);
        const drawn = await drawnTextOn(page);
        expect(drawn.length, shot).toBeGreaterThan(7);
        // A texture is stretched by up to a pixel to lie on whole ones.
        const poor = drawn.filter(
          ({ size, contrast }) => size < ((28 * width) / 1920) * 0.995 || contrast < 4.5,
        );
        expect
          .soft([...poor, ...(await sofaFaults(page)), ...(await axeViolations({ page }))], shot)
          .toEqual([]);
      }
    },
  );
}
