import { repeats } from '@facedown/engine/testing/sample';
import { MatchDriver } from '../driver/match-driver.ts';
import { Pointer } from '../driver/pointer.ts';
import { planMatch } from '../driver/plan.ts';
import { expect, test } from '../driver/test.ts';
import { framesPass, untilStill } from '../rig/screen.ts';
import { playAndCheckPixels } from './drawing.ts';

const ONE_HOLE = { game: 'golf6', seats: 2, options: { holes: 1 } };

test('a match is drawn and played without WebGL', { tag: '@full' }, async ({ startMatch }) => {
  await playAndCheckPixels((await startMatch(ONE_HOLE)).match, 'canvas');
});

test('a table draws while cards move, and no frame once they are still', async ({ startMatch }) => {
  const { match, visitors } = await startMatch(ONE_HOLE, { traits: [{ motion: true }] });
  const [ada, bo] = visitors;
  const frames = async () => Number(await ada.canvas.getAttribute('data-frames'));
  await untilStill(ada);
  const dealt = await frames();
  await match.until(({ seat, move }) => seat === 0 && move.type === 'draw');
  await expect(ada.board).toHaveAttribute('data-step', String(match.step));
  await untilStill(ada);
  const still = await frames();
  expect(still).toBeGreaterThan(dealt);

  // The page around the table renders again for a line of chat.
  await bo.id('chat').click();
  await bo.id('chat-input').fill('Your turn');
  await bo.id('chat-send').click();
  await expect(ada.id('toasts')).toContainText('Your turn');
  await framesPass(ada, 60);
  expect(await frames()).toBe(still);
});

/** What the page still holds after a garbage collection. */
async function memoryInUse(visitor, session) {
  await untilStill(visitor);
  await session.send('HeapProfiler.collectGarbage');
  const inGroup = { objectGroup: 'canvases' };
  const { result } = await session.send('Runtime.evaluate', {
    expression: 'HTMLCanvasElement.prototype',
    ...inGroup,
  });
  const { objects } = await session.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId,
    ...inGroup,
  });
  await session.send('Runtime.releaseObjectGroup', inGroup);
  return {
    textures: Number(await visitor.canvas.getAttribute('data-textures')),
    canvases: Number(/\d+/.exec(objects.description)),
    listeners: (await session.send('Memory.getDOMCounters')).jsEventListeners,
    heap: (await session.send('Runtime.getHeapUsage')).usedSize,
  };
}

test('textures and heap do not grow from match to match', async ({ seededServer }) => {
  // Two deals by turns, so that every second match ends on the same table.
  const pair = await Promise.all(
    ['odd', 'even'].map((title) => planMatch({ ...ONE_HOLE, game: 'golf-sudden', title })),
  );
  const plans = Array.from({ length: repeats(4, 10) }, (_, count) => pair[count % 2]);
  const { newVisitor } = await seededServer(plans);
  const [ada, bo] = [await newVisitor(), await newVisitor()];
  // The offline copy's upkeep adds its listeners once, half a minute in, which may be between two counts.
  await ada.page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  await bo.join(await ada.create('golf-sudden'));
  await ada.choose(ONE_HOLE.options);
  const session = await ada.page.context().newCDPSession(ada.page);

  const held = [];
  for (const [count, plan] of plans.entries()) {
    await ada.id(count === 0 ? 'start' : 'rematch').click();
    await new MatchDriver(plan, [new Pointer(ada), new Pointer(bo)]).finish();
    for (const each of [ada, bo]) await expect(each.id('verdict')).toHaveAttribute('data-outcome', 'passed');
    if (count % 2 === 1) held.push(await memoryInUse(ada, session));
  }

  const [second, last] = [held[0], held.at(-1)];
  for (const kind of ['textures', 'canvases', 'listeners'])
    expect(last[kind], kind).toBeLessThanOrEqual(second[kind]);
  // Compiled code and the table's list of earlier matches rightly add a little.
  expect(last.heap - second.heap).toBeLessThan(1_000_000);
});
