import { plainHttpLaunch, plainHttpUrl } from '../pages/plain-http.ts';
import { expect, test } from '../pages/test.ts';
import { television } from './sofa.ts';

test.use({ launchOptions: plainHttpLaunch() });

test(
  'over plain HTTP, a television plays a video in place of the wake lock',
  { tag: '@full' },
  async ({ visit, api, server }) => {
    const { watchKey } = await api.create('skru');
    const { page } = await visit({ ...television(960), site: plainHttpUrl(server) });
    await page.goto(`tv/w/${watchKey}`);
    expect(await page.evaluate(() => 'wakeLock' in navigator)).toBe(false);
    const video = page.locator('video');
    await expect(video).toBeInViewport({ ratio: 1 });
    await expect
      .poll(() =>
        video.evaluate(({ paused, videoWidth, currentTime }) => !paused && videoWidth > 0 && currentTime > 0),
      )
      .toBe(true);
  },
);
