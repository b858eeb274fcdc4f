import { MatchDriver, reaches } from './driver/match-driver.ts';
import { Pointer } from './driver/pointer.ts';
import { recordOf } from './driver/record.ts';
import { expect, test } from './driver/test.ts';
import { Network } from './rig/network.ts';
import { Visitor } from './rig/visitor.ts';

const ONE_HOLE = { game: 'golf6', seats: 2, options: { holes: 1 } };

test('a match outlives a server killed in mid-turn, and its shuffle checks out', async ({ startMatch }) => {
  const { match, visitors, server, newVisitor, watchLink } = await startMatch(ONE_HOLE);
  const everybody = [...visitors, await newVisitor()];
  await everybody[2].watch(watchLink);
  await match.until(({ view }) => view.own.held && view.shared.held === '?');
  const mover = match.next.input.visitor;
  const held = await mover.piece('held').getAttribute('aria-label');
  let loads = 0;
  for (const { page } of everybody) page.on('load', () => (loads += 1));

  await server.kill('SIGKILL');
  for (const each of everybody) await expect(each.id('reconnecting')).toBeVisible();
  await server.start();
  for (const each of everybody) await expect(each.id('reconnecting')).toBeHidden();
  await expect(mover.piece('held')).toHaveAttribute('aria-label', held);

  await test.step('a move made while it is dead again arrives once', async () => {
    await server.kill('SIGKILL');
    await expect(mover.id('reconnecting')).toBeVisible();
    await match.make();
    await server.start();
    match.step += 1;
    for (const each of everybody) await reaches(each, match.step);
  });

  await match.finish();
  await match.expectWinner(everybody[2]);
  expect((await recordOf(mover)).steps).toEqual(match.plan.steps);
  for (const each of visitors) await expect(each.id('verdict')).toHaveAttribute('data-outcome', 'passed');
  expect(loads).toBe(0);
});

test('a duplicated tab shares the seat, and the two do not fight over it', async ({ startMatch }) => {
  const { match, visitors } = await startMatch(ONE_HOLE);
  const [ada, bo] = visitors;
  const twin = new Visitor(await bo.page.context().newPage(), bo.name, bo.traits);
  const sockets = [];
  for (const tab of [bo, twin]) tab.page.on('websocket', () => sockets.push(tab));
  await twin.page.goto(bo.page.url());

  const inTwin = new MatchDriver(match.plan, [new Pointer(ada), new Pointer(twin)]);
  let moves = 0;
  while (moves < 6) {
    // Bo's moves are made in each tab by turns, so a card drawn in one is placed in the other.
    const tab = match.next.seat === 1 && moves++ % 2 === 0 ? inTwin : match;
    await tab.next.input.visitor.page.bringToFront();
    await tab.advance();
    match.step = inTwin.step = tab.step;
  }

  for (const tab of [ada, bo, twin]) await reaches(tab, match.step);
  expect(sockets.map((tab) => tab === twin)).toEqual([true]);
  await expect(ada.piece('seat-1')).not.toHaveAttribute('aria-label', /away/);
});

test('a tap made offline is refused when the player returns a turn later', async ({ seededServer }) => {
  const { newVisitor } = await seededServer([]);
  const [ada, bo] = [await newVisitor(), await newVisitor()];
  const network = await Network.of(bo);
  await bo.join(await ada.create('golf-sudden'));
  await ada.start();
  const [adas, bos] = [new Pointer(ada), new Pointer(bo)];
  const onTurn = ({ page }, id) =>
    page.locator(`[data-acting]:not([data-busy]) [data-piece="${id}"][data-lit]`);
  async function adaPlays(slot) {
    await adas.press(onTurn(ada, 'stock'));
    await adas.press(onTurn(ada, `card-0-${slot}`));
  }
  // The opener is drawn by lot.
  if ((await ada.board.getAttribute('data-acting')) !== null) await adaPlays(0);
  await onTurn(bo, 'stock').waitFor();

  await network.drop();
  await bos.press(bo.piece('stock'));
  await expect(bo.board).toHaveAttribute('data-busy');
  await ada.id('menu').click();
  await ada.id('play-for').click();
  await adaPlays(1);
  await expect(ada.board).not.toHaveAttribute('data-acting');
  const step = await ada.board.getAttribute('data-step');
  await network.restore();

  // It is Bo's turn again, so only its age is against the tap.
  await expect(bo.page.locator('[data-notice="refusal"]')).toContainText('moved on');
  await expect(onTurn(bo, 'stock')).toBeAttached();
  await expect(bo.board).toHaveAttribute('data-step', step);
});
