import { sample } from '@facedown/engine/testing/sample';
import { MatchDriver, reaches } from './driver/match-driver.ts';
import { Pointer } from './driver/pointer.ts';
import { recordOf } from './driver/record.ts';
import { planMatch } from './driver/plan.ts';
import { expect, test } from './driver/test.ts';
import { Network } from './rig/network.ts';

const PEOPLE = [
  { name: 'Ada' },
  { name: 'سلمى', language: 'ar' },
  { name: 'Cy', large: true },
  { name: 'Di' },
  { name: 'عمر', language: 'ar' },
  { name: 'Flo' },
  { name: 'Gus' },
];

const MATCHES = [
  { game: 'golf-sudden', seats: 6, options: { holes: 1 } },
  { game: 'golf-sudden', seats: 7, options: { holes: 1 }, title: 'rematch' },
  ...sample(
    [
      { game: 'skru', seats: 7, options: { rounds: 1 }, kinds: ['eye on the others', 'swap'] },
      { game: 'thwart', seats: 7, options: { hands: 1 } },
      { game: 'routines', seats: 7, options: { games: 1 }, kinds: ['guess rightly'] },
      { game: 'golf6', seats: 7, options: { holes: 1 } },
      { game: 'golf9', seats: 7, options: { holes: 1 } },
    ],
    1,
    'evening',
  ),
];

test(
  'seven phones and a spectator play one game after another at one table',
  { tag: '@full' },
  async ({ seededServer }) => {
    test.slow();
    const plans = await Promise.all(MATCHES.map(planMatch));
    const { newVisitor } = await seededServer(plans);
    const people = [];
    for (const traits of PEOPLE) people.push(await newVisitor(traits));
    const spectator = await newVisitor({ size: 'landscape' });
    const [host, , , disconnected, , , latecomer] = people;
    const network = await Network.of(disconnected);
    const [first, ...rest] = plans.map(
      (plan, place) =>
        new MatchDriver(
          plan,
          people.slice(0, MATCHES[place].seats).map((each) => new Pointer(each)),
        ),
    );

    async function finishAndCheck(match) {
      await match.finish();
      await match.expectWinner(spectator);
      for (const { visitor } of match.players)
        await expect(visitor.id('verdict')).toHaveAttribute('data-outcome', 'passed');
      expect((await recordOf(host)).steps).toEqual(match.plan.steps);
    }

    async function dropAndReturn(match) {
      await match.until(({ seat }) => match.step > 10 && seat === 4);
      await network.drop();
      await expect(host.piece('seat-3')).toHaveAttribute('aria-label', /away/);
      await match.until(({ seat }) => seat === 3);
      await network.restore();
      await reaches(disconnected, match.step);
      await expect(host.piece('seat-3')).not.toHaveAttribute('aria-label', /away/);
    }

    const code = await host.create(first.plan.game.id);
    for (const guest of people.slice(1, -1)) await guest.join(code);
    await spectator.watch(await host.watchLink());
    await host.choose(first.plan.options);
    await host.start();

    await test.step('six begin, and a latecomer watches', async () => {
      await first.until(() => first.step === 10);
      await latecomer.join(code);
      await reaches(latecomer, first.step);
      await expect(latecomer.id('bar-note')).toContainText('next');
      await finishAndCheck(first);
      await first.expectWinner(latecomer);
    });

    for (const [count, match] of rest.entries()) {
      const { game, options } = match.plan;
      await test.step(count === 0 ? 'a rematch deals the latecomer in' : game.id, async () => {
        if (count === 0) await host.id('rematch').click();
        else {
          await host.id('change-game').click();
          await host.id(`choose-${game.id}`).click();
          await expect(host.id('table-code')).toHaveText(code);
          await host.choose(options);
          await host.start();
        }
        if (count === 0) await dropAndReturn(match);
        await finishAndCheck(match);
      });
    }

    await host.id('standings').click();
    for (const [seat, { name }] of people.entries()) {
      const wins = plans.filter(({ positions }) => positions.at(-1).result.winners.includes(seat)).length;
      await expect(host.id('placing').filter({ hasText: name }).getByRole('img')).toHaveText(String(wins));
    }
    await host.id('league-matches').click();
    await expect(host.id('earlier-replay')).toHaveCount(plans.length);
  },
);
