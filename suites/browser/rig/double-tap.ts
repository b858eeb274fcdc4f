import type { Visitor } from './visitor.ts';

/**
 * Two taps made 150 ms apart, on a phone so slow that the second is handled only after `between` and half a second
 * more. Resolves once the page has handled both.
 */
export async function doubleTapAt(
  { page }: Visitor,
  point: { x: number; y: number },
  between: () => Promise<unknown>,
) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(() => Reflect.set(window, 'hurried', true));
  const made = Date.now() / 1000 - 0.2;
  async function tap(timestamp: number): Promise<void> {
    const heard = await page.evaluateHandle(() => ({
      up: new Promise((resolve) => addEventListener('pointerup', resolve, { once: true, capture: true })),
    }));
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.04,
    });
    await heard.evaluate(({ up }) => up.then(() => new Promise(requestAnimationFrame)));
  }
  await tap(made);
  await between();
  await page.waitForTimeout(500);
  await tap(made + 0.15);
  await page.evaluate(() =>
    new Promise(requestAnimationFrame).then(() => Reflect.deleteProperty(window, 'hurried')),
  );
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
}
