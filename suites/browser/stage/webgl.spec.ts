import { reaches } from '../driver/performance.ts';
import { expect, test } from '../driver/test.ts';
import { launchOptions } from '../rig/chromium.ts';
import { framesPass, stillness } from '../rig/sight.ts';
import { playInSight } from './drawing.ts';

const ONE_HOLE = { game: 'golf6', seats: 2, options: { holes: 1 } };

test.use({ launchOptions: launchOptions({ webgl: true }) });

test('a match is drawn and played with WebGL', async ({ sitDown }) => {
  await playInSight((await sitDown(ONE_HOLE)).match, 'webgl');
});

test('cards and text return each time that the WebGL context is lost and restored', async ({ sitDown }) => {
  const { match, arrive, watchLink } = await sitDown(ONE_HOLE);
  // A spectator's table has no tips over it.
  const spectator = await arrive();
  await spectator.watch(watchLink);
  await spectator.seesTable();
  const { canvas } = spectator;
  const control = await canvas.evaluateHandle((element) =>
    element.getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  const cause = (event, method) =>
    canvas.evaluate(
      (element, [extension, type, name]) =>
        new Promise((resolve) => {
          element.addEventListener(type, () => setTimeout(resolve), { once: true });
          extension[name]();
        }),
      [control, event, method],
    );

  for (const step of [4, 8]) {
    await match.until(() => match.step === step);
    await reaches(spectator, step);
    await stillness(spectator);
    const before = await canvas.screenshot();

    await cause('webglcontextlost', 'loseContext');
    await framesPass(spectator, 2);
    expect(before.equals(await canvas.screenshot()), 'the picture outlasted its context').toBe(false);
    await cause('webglcontextrestored', 'restoreContext');
    await stillness(spectator);
    expect(before.equals(await canvas.screenshot()), 'the picture is as it was').toBe(true);
  }
});
