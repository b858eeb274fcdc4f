import { sample, sampleVariants } from '@facedown/engine/testing/sample';
import { games } from '@facedown/games';
import { longestLanguage } from '../rig/languages.ts';
import { Network } from '../rig/network.ts';
import type { Visitor } from '../rig/visitor.ts';
import {
  closeSheet,
  expect,
  fromMenu,
  hasTurn,
  isBetween,
  isOver,
  oneRoundOf,
  openMember,
  playUntil,
  openSeat,
  test,
} from './test.ts';
import { inspect, layoutFaultsAtEachSize, axeViolations } from './inspection.ts';

const WIDEST_NAME = 'W'.repeat(20);

async function inspectAndClose(visitor: Visitor, sheet: string): Promise<void> {
  await inspect(visitor, sheet);
  await closeSheet(visitor);
}

const mayGuess = (player) => player.legalMoves().some(({ type }) => type === 'guess');

const OWN_SHEETS = {
  async thwart(visitor: Visitor) {
    await visitor.piece('contract').press('Enter');
    await inspectAndClose(visitor, 'contract');
  },
  async routines(visitor: Visitor) {
    await visitor.piece('routine').press('Enter');
    await inspectAndClose(visitor, 'routines');
    await visitor.action('guess').click();
    await inspect(visitor, 'whom');
    await visitor.action('guess-at-1').click();
    await inspect(visitor, 'notebook');
    await visitor.action('routine-1').click();
    await inspect(visitor, 'confirm');
  },
};

test('the inspection notices a nameless button, a small one and a wide one', async ({ visit }) => {
  const visitor = await visit();
  await visitor.page.goto('./');
  await visitor.screen('home').evaluate((home) => {
    const button = home.appendChild(document.createElement('button'));
    Object.assign(button.style, { width: '400px', height: '30px' });
  });
  expect((await axeViolations(visitor)).join()).toContain('button-name');
  expect((await layoutFaultsAtEachSize(visitor)).join()).toMatch(
    /desktop: 400 x 30.*phone: The page scrolls sideways/,
  );
});

// What fits in large mode also fits at the usual size.
const USUAL = [{ language: 'en' }, { language: 'ar', large: true }];
const IN_FULL = [longestLanguage(), 'zh-Hans'].map((language) => ({ language, large: true }));
const READERS = process.env.TEST_LANGUAGE?.split(',').map((language) => ({ language, large: true })) ?? [
  ...USUAL,
  ...IN_FULL,
];

for (const traits of READERS) {
  /** Large mode has the least room, so it is always inspected. English is sampled. */
  const isChosen = (part) =>
    traits.large || sample(['home', 'lobby', 'results'], 1, 'English').includes(part);
  const title = `accessible, on screen and easy to tap in ${traits.language}${traits.large ? ', large' : ''}`;

  test.describe(title, { tag: IN_FULL.includes(traits) ? '@full' : [] }, () => {
    if (isChosen('home')) {
      test('the home, join and error pages', async ({ visit, api }) => {
        const visitor = await visit(traits);
        const { page } = visitor;
        const host = await api.create('skru', {}, WIDEST_NAME);
        await page.goto('./');
        await visitor.id('about-golf6').click();
        await visitor.id('sheet-create').waitFor();
        await inspectAndClose(visitor, 'family');
        await visitor.id('create-golf6').click();
        await visitor.id('submit-name').click();
        await inspect(visitor, 'new-table');
        await page.goto(`t/${host.code}`);
        await inspect(visitor, 'join');
        await visitor.giveName();
        await visitor.id('minutes').waitFor();
        await inspect(visitor, 'lobby');
        await fromMenu(visitor, 'go-home');
        await visitor.id('code-join').click();
        await visitor.id('recent-table').waitFor();
        await inspect(visitor, 'home');
        for (const address of ['t/00000000', 'r/nothing', 'no/such/page']) {
          await page.goto(address);
          await inspect(visitor, 'error');
        }
        await page.route('**/api/replays/*', (route) => route.fulfill({ body: '{}' }));
        await page.goto('r/damaged');
        await inspect(visitor, 'bad-record');
        await visitor.watch(`w/${host.watchKey}`);
        await visitor.id('minutes').waitFor();
        await inspect(visitor, 'lobby');
      });
    }

    if (isChosen('lobby')) {
      test('the host’s lobby, the menu and the chat', async ({ visit, api }) => {
        const visitor = await visit(traits);
        const [host, guest, absent] = await api.host(visitor, 'thwart', {}, [WIDEST_NAME, 'Cy']);
        await absent.close();
        await host.addBot();
        await api.watch(host);
        await visitor.id('invite-qr').click();
        await guest.command({ type: 'say', text: 'W'.repeat(300) });
        await inspect(visitor, 'lobby');
        await visitor.id('change-game').click();
        await inspectAndClose(visitor, 'games');
        await visitor.id('seat-order').click();
        await inspectAndClose(visitor, 'seat-order');
        await visitor.id('preset-short').click();
        await visitor.openHouseRules();
        await inspect(visitor, 'house-rules');
        await visitor.id('save-rules').click();
        await visitor.id('rule-set-name').fill('W'.repeat(40));
        await inspect(visitor, 'save-rules');
        await visitor.id('keep-rule-set').click();
        await inspectAndClose(visitor, 'rule-set');
        await visitor.id('option-contracts').click();
        await visitor.id('option-text').fill('Our deck\nnonsense\nrun12:mixed + set2\n');
        await inspectAndClose(visitor, 'deck');
        await openMember(visitor, 'Cy');
        await inspect(visitor, 'member');
        await visitor.id('hand-over').click();
        await inspectAndClose(visitor, 'claim-request');
        await openMember(visitor, 'Cy');
        await visitor.id('remove').click();
        await inspectAndClose(visitor, 'are-you-sure');
        await visitor.id('edit-title').click();
        await visitor.id('title').fill('W'.repeat(40));
        await inspect(visitor, 'title');
        await visitor.id('save-title').click();
        await visitor.id('setting-pace').selectOption('relaxed');
        await visitor.id('setting-turnHours').selectOption('48');
        for (const fold of ['more-settings', 'watching']) await visitor.id(fold).click();
        await inspect(visitor, 'lobby');
        await visitor.id('chat').click();
        await inspectAndClose(visitor, 'chat');
        await visitor.id('start').click();
        await inspect(visitor, 'deal');
        await visitor.id('deal').click();
        await visitor.seesTable();
        await fromMenu(visitor);
        await inspectAndClose(visitor, 'menu');
        for (const sheet of ['people', 'links', 'settings', 'rename', 'move-seat']) {
          await fromMenu(visitor, sheet);
          await inspectAndClose(visitor, sheet);
        }
      });
    }

    if (isChosen('lobby')) {
      test('coming back under a known name', async ({ visit, api }) => {
        const visitor = await visit({ ...traits, name: WIDEST_NAME });
        const host = await api.create('golf6');
        await (await api.join(host.code, WIDEST_NAME)).close();
        await visitor.join(host.code);
        await inspect(visitor, 'claim-question');
        await visitor.id('confirm-yes').click();
        await inspect(visitor, 'claim-waiting');
        await visitor.id('confirm-no').click();
        await inspect(visitor, 'claim-name');
      });
    }

    // Every family is inspected in one language or the other.
    const families = sampleVariants(games, 'screens');
    const english = sample(families, 2, 'English screens');
    const others = families.filter((game) => !english.includes(game));
    const usual = traits.language === 'en' || others.length === 0 ? english : others;
    const chosen = USUAL.includes(traits) ? usual : families;
    for (const game of chosen) {
      const { id } = game;
      test(`a table of ${id}, its rules and its results`, async ({ visit, api }) => {
        const visitor = await visit(traits);
        const players = await api.host(visitor, id, oneRoundOf(game), [WIDEST_NAME]);
        await players[0].addBot();
        await visitor.start();
        await playUntil(players, id === 'routines' ? mayGuess : hasTurn);
        await visitor.page.locator('[data-acting]').waitFor();
        await inspect(visitor, 'play');
        await fromMenu(visitor, 'menu-help');
        await inspectAndClose(visitor, 'how-to-play');
        await OWN_SHEETS[id]?.(visitor);
        // A page that draws every step would only slow the match down.
        await visitor.page.goto('about:blank');
        await playUntil(players, isOver);
        await openSeat(visitor, players[0]);
        await inspect(visitor, 'winner');
      });
    }

    test('a hint, and a lost connection', async ({ visit, api }) => {
      const visitor = await visit(traits);
      const network = await Network.of(visitor);
      const [host] = await api.host(visitor, 'golf6', {}, []);
      await host.addBot();
      await visitor.start();
      await visitor.action('hint').click();
      await visitor.page.locator('[data-notice="hint"]').waitFor();
      expect(await axeViolations(visitor)).toEqual([]);
      await network.drop();
      await inspect(visitor, 'play');
    });

    if (isChosen('results')) {
      test('the results, the standings and the replay', async ({ visit, api }) => {
        const visitor = await visit(traits);
        const host = await api.create('golf6', { holes: 2 });
        const players = [host, await api.join(host.code, WIDEST_NAME)];
        await host.addBot();
        await host.start();
        await playUntil(players, isBetween);
        await visitor.join(host.code);
        await inspect(visitor, 'round');
        await visitor.id('take-seat').click();
        await inspectAndClose(visitor, 'take-seat');
        await visitor.page.goto('about:blank');
        await visitor.page.goto(`t/${host.code}#seat=${host.token}`);
        await visitor.screen('two-seats').waitFor();
        await inspect(visitor, 'two-seats');
        await visitor.id('second-seat').click();
        await visitor.id('menu').waitFor();
        await host.command({ type: 'lastRound' });
        await visitor.id('standings').click();
        await inspectAndClose(visitor, 'league');
        await visitor.page.goto((await visitor.id('replay').getAttribute('href')) ?? '');
        await visitor.id('replay-scrub').fill('10');
        const sheets = { menu: 'menu', viewpoint: 'viewpoint', verdict: 'shuffle-check' };
        for (const [button, sheet] of Object.entries(sheets)) {
          await visitor.id(button).click();
          await inspectAndClose(visitor, sheet);
        }
        for (const sheet of ['scores', 'history']) {
          await visitor.action(sheet).click();
          await inspectAndClose(visitor, sheet);
        }
        await visitor.id('coach').click();
        await visitor.id('mistake').first().waitFor();
        await inspect(visitor, 'coach');
        await visitor.id('show-mistake').first().click();
        await visitor.id('coach-note').waitFor();
        await inspect(visitor, 'replay');
      });
    }
  });
}
