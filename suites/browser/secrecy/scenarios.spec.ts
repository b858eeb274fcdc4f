import { expect, test } from '../driver/test.ts';
import { wordsOn } from '../rig/screen.ts';
import { Visitor } from '../rig/visitor.ts';

test('a Thwart player who opens the spectator link sees no hand or contract', async ({ startMatch }) => {
  const { match, visitors, newVisitor, watchLink } = await startMatch({
    game: 'thwart',
    seats: 2,
    options: { hands: 1 },
  });
  const labelsOf = (locator) => locator.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const [discard] = await labelsOf(visitors[0].piece('discard'));
  const labels = await Promise.all(
    visitors.map(({ page }) => labelsOf(page.locator('[data-piece^="hand-"]'))),
  );
  const cards = labels.flat().map((label) => label.split(',')[0]);
  const inWords = await Promise.all(
    visitors.map(({ page }) =>
      page
        .locator('.board-canvas-content')
        .first()
        .evaluate(({ innerText }) => innerText.split('\n').at(-1)),
    ),
  );
  const contracts = match.plan.positions[0].state.players.map(({ contract }) => contract);
  const secrets = [...cards.filter((card) => !discard.includes(card)), ...inWords];

  /** Opens a link, and returns the secrets that came over the socket and those in the page. */
  async function found(visitor, link) {
    let frames = '';
    visitor.page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => (frames += payload)),
    );
    await visitor.page.goto(link);
    await visitor.seesTable();
    const words = await wordsOn(visitor);
    return {
      sent: contracts.filter((contract) => frames.includes(contract)),
      shown: secrets.filter((secret) => words.includes(secret)),
    };
  }

  const sameBrowser = new Visitor(await visitors[1].page.context().newPage(), 'Bo', {});
  expect(await found(await newVisitor(), watchLink), 'in a private window').toEqual({ sent: [], shown: [] });
  expect(await found(sameBrowser, watchLink), 'beside their seat').toEqual({ sent: [], shown: [] });
  const own = await found(sameBrowser, visitors[1].page.url());
  expect(own.sent).toEqual([contracts[1]]);
  expect(own.shown).toEqual(expect.arrayContaining([inWords[1], expect.stringContaining(' of ')]));
});

// No sentence of the interface has these words in it.
const NAMES = { 4: 'four', 5: 'five', 6: 'six' };

test('a Skru look that has ended is nowhere in the page, its log or a reload', async ({ startMatch }) => {
  const firstSeen = ({ game, steps, positions }) => {
    const number = steps.findIndex(({ move }) => move.type === 'look');
    return NAMES[game.own(positions[number + 1].state, steps[number].seat).look[0]];
  };
  const { match } = await startMatch({
    game: 'skru',
    seats: 2,
    options: { rounds: 1 },
    kinds: ['peek'],
    only: (plan) => !!firstSeen(plan),
  });
  const value = new RegExp(`\\b${firstSeen(match.plan)}\\b`);
  await match.until(({ move }) => move.type === 'look');
  const looker = match.next.input.visitor;
  await match.advance();
  expect(await wordsOn(looker)).toMatch(value);
  await looker.action('history').click();
  await expect(looker.sheet('history').locator('li')).not.toHaveCount(0);
  expect(await looker.sheet('history').innerText()).not.toMatch(value);
  await looker.action('close').click();

  await match.advance();
  expect(await wordsOn(looker)).not.toMatch(value);
  await looker.action('history').click();
  await looker.sheet('history').waitFor();
  expect(await wordsOn(looker)).not.toMatch(value);

  await looker.page.reload();
  await looker.seesTable();
  await looker.action('history').click();
  await looker.sheet('history').waitFor();
  expect(await wordsOn(looker)).not.toMatch(value);
});
