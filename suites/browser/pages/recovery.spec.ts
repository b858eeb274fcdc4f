import { untilStill } from '../rig/screen.ts';
import { expect, hasTurn, playUntil, openSeat, test } from './test.ts';

/** A hole of Golf in which it is the visitor's turn. */
async function atTurn(visitor, api) {
  const players = await api.host(visitor, 'golf6');
  await players[0].start();
  await playUntil(players, hasTurn);
  await visitor.shows('[data-acting] .stage-canvas[data-frames]');
  return players;
}

test('a part of the app that fails to load once is fetched again', async ({ visit, api }) => {
  const host = await api.create('golf6');
  await host.addBot();
  await host.start();
  for (const part of ['table', 'ui', 'canvas']) {
    const visitor = await visit();
    let failed = false;
    await visitor.page.route(
      `**/assets/${part}-*.js`,
      (route) => {
        failed = true;
        return route.abort();
      },
      {
        times: 1,
      },
    );
    await visitor.page.goto(`w/${host.watchKey}`);
    await visitor.seesTable();
    expect(failed, part).toBe(true);
  }
});

test('a part that keeps failing, or never comes, ends in a message and a button that works', async ({
  visit,
  api,
  faults,
}) => {
  const host = await api.create('golf6');
  await host.addBot();
  await host.start();
  const visitor = await visit();
  const { page } = visitor;
  await page.clock.install();
  let broken;
  await page.route('**/assets/*.js', (route) => {
    if (!route.request().url().includes(`/${broken?.part}-`)) return route.continue();
    if (!broken.hangs) return route.abort();
  });
  const retryWith = async (button) => {
    await button.waitFor();
    broken = undefined;
    await button.click();
    await visitor.seesTable();
  };

  broken = { part: 'canvas' };
  await page.goto(`w/${host.watchKey}`);
  await retryWith(visitor.id('retry'));
  expect(faults.splice(0)).toEqual([expect.stringContaining('canvas-')]);

  broken = { part: 'ui', hangs: true };
  await page.reload({ waitUntil: 'commit' });
  await visitor.id('menu').waitFor();
  await expect.poll(() => page.clock.fastForward(10_000).then(() => visitor.id('reload').count())).toBe(1);
  await retryWith(visitor.id('reload'));

  broken = { part: 'index' };
  await page.reload();
  await page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
  await retryWith(page.getByRole('button', { name: 'Try again' }));
});

test('a seat link whose script will not load can be tried again and again, and keeps its seat', async ({
  visit,
  api,
}) => {
  const [{ page }, host] = [await visit(), await api.create('golf6')];
  const tryAgain = async () => {
    await page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Try again' }).click()]);
  };
  await page.route('**/assets/index-*.js', (route) => route.abort(), { times: 2 });
  await page.goto(`t/${host.code}#seat=${host.token}`);
  await tryAgain();
  await tryAgain();
  await expect(page.getByTestId('start')).toBeVisible();
});

test('a card that cannot be painted shows its name, and the rest of the table is drawn', async ({
  visit,
  api,
  faults,
}) => {
  const visitor = await visit();
  const host = await api.create('golf6');
  await host.addBot();
  await host.start();
  await openSeat(visitor, host);
  await untilStill(visitor);
  await visitor.page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillText = () => {
      throw new Error('Unpaintable');
    };
  });
  await visitor.page.setViewportSize({ width: 400, height: 700 });
  await expect(visitor.piece('discard')).toHaveAttribute('data-unpainted');
  await untilStill(visitor);
  const back = visitor.piece('stock');
  await expect(back).not.toHaveAttribute('data-unpainted');
  const drawn = await back.screenshot();
  await visitor.canvas.evaluate(({ style }) => (style.opacity = '0'));
  expect(drawn.equals(await back.screenshot())).toBe(false);
  await visitor.page.close();
  expect(faults.splice(0).filter((fault) => !fault.includes('Unpaintable'))).toEqual([]);
});

test('a tap on a dead socket is answered in words, clear of the tip, and then made', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  await page.clock.install();
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(...call) {
        super(...call);
        addEventListener('die', () => (this.send = this.close = this.onmessage = () => {}));
      }
    };
  });
  const [host] = await atTurn(visitor, api);
  const { step } = host;
  const tip = page.locator('[data-notice="tip"]');
  await expect(tip).toBeVisible();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  await page.evaluate(() => dispatchEvent(new Event('die')));
  await page.locator('[data-piece][data-lit]').first().press('Enter');
  await page.clock.runFor(2900);
  await expect(visitor.id('stalled')).toBeVisible();
  await expect(tip).toBeHidden();

  await page.clock.resume();
  await expect(visitor.board).toHaveAttribute('data-step', String(step + 1));
  await expect(visitor.id('toasts')).toBeEmpty();
});

test('a wake lock that was refused is asked for again at the next tap, and only until it is held', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  await visitor.page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      if (!window.event?.type.match(/pointerup|click/)) throw new DOMException('', 'NotAllowedError');
      window.locks++;
      return { release: async () => window.locks-- };
    };
  });
  await atTurn(visitor, api);
  expect(await visitor.page.evaluate(() => window.locks)).toBe(0);
  await expect
    .poll(() =>
      visitor.page
        .locator('[data-prompt]')
        .tap()
        .then(() => visitor.page.evaluate(() => window.locks)),
    )
    .toBe(1);
  await visitor.page.locator('[data-prompt]').tap();
  expect(await visitor.page.evaluate(() => window.locks)).toBe(1);
});

/** Runs in the page. As Chrome does, it puts each text in new elements, now and whenever more appears. */
function translate() {
  const pass = () => {
    const texts = document.evaluate(
      '//body//text()[not(ancestor::font[@lang] or ancestor::option)]',
      document,
      null,
      7,
    );
    for (let index = 0; index < texts.snapshotLength; index++) {
      const text = texts.snapshotItem(index);
      text.before(
        Object.assign(document.createElement('font'), { lang: 'xx', textContent: text.data.toUpperCase() }),
      );
      text.remove();
    }
  };
  new MutationObserver(() => setTimeout(pass)).observe(document.body, { childList: true, subtree: true });
  pass();
}

test('a page that the browser translates keeps its prompt, its clock and its lists up to date', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  const players = await api.host(visitor, 'golf6');
  const [host] = players;
  await page.evaluate(translate);
  await host.command({ type: 'rename', name: 'Иван' });
  await host.command({ type: 'configure', settings: { turnSeconds: 300 } });
  await expect(visitor.id('member')).toContainText([/ИВАН/, /BO/]);
  await host.start();
  await playUntil(players, hasTurn);
  await expect(page.locator('[data-prompt]')).toHaveText('YOUR TURN. TURN UP TWO OF YOUR CARDS.');
  await host.move({ type: 'flip', slot: 0 });
  await expect(page.locator('[data-prompt]')).toHaveText('TURN UP ONE MORE CARD.');
  const clock = page.getByRole('timer');
  await expect(clock).not.toHaveText(await clock.innerText());
  await expect(clock).toHaveText(/^\d{3}$/);
});
