import { expect, test } from '../driver/test.ts';
import { test as pages } from '../pages/test.ts';
import { launchOptions } from '../rig/chromium.ts';
import { whiteShare, untilStill } from '../rig/screen.ts';
import { playAndCheckPixels } from './drawing.ts';

const ONE_HOLE = { game: 'golf6', seats: 2, options: { holes: 1 } };

test.use({ launchOptions: launchOptions({ webgl: true }) });

test('a match is drawn and played with WebGL', async ({ startMatch }) => {
  await playAndCheckPixels((await startMatch(ONE_HOLE)).match, 'webgl');
});

async function dealt(visitor, api) {
  const [host] = await api.host(visitor, 'golf6');
  await host.start();
  await visitor.seesTable();
  await untilStill(visitor);
}

pages(
  'a WebGL context that is never restored is replaced, and after a second the table does without',
  async ({ visit, api }) => {
    const visitor = await visit();
    await dealt(visitor, api);
    for (const renderer of ['webgl', 'canvas']) {
      const lost = await visitor.canvas.elementHandle();
      await lost.evaluate((canvas) =>
        canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
      );
      await lost.waitForElementState('hidden');
      await untilStill(visitor);
      await expect(visitor.canvas).toHaveAttribute('data-renderer', renderer);
      expect(await whiteShare(visitor.piece('discard'))).toBeGreaterThan(0.4);
    }
  },
);

pages('the table is drawn without WebGL if that renderer does not load', async ({ visit, api }) => {
  const visitor = await visit();
  await visitor.page.route('**/assets/webgl-*.js', (route) => route.abort());
  await dealt(visitor, api);
  await expect(visitor.canvas).toHaveAttribute('data-renderer', 'canvas');
  expect(await whiteShare(visitor.piece('discard'))).toBeGreaterThan(0.4);
});
