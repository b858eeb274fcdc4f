import { Keyboard } from './driver/keyboard.ts';
import { reaches } from './driver/match-driver.ts';
import { recordOf } from './driver/record.ts';
import { expect, test } from './driver/test.ts';
import { LAPTOP } from './rig/visitor.ts';

test('a match with the thief: a card is given, another is seen and taken, and the caller is robbed', async ({
  startMatch,
}) => {
  const { match, visitors } = await startMatch(
    {
      game: 'skru',
      title: 'thief',
      seats: 3,
      options: { rounds: 1, thief: true, wrongReplicate: 'stock' },
      kinds: ['give', 'seeSwap', 'take a seen card', 'replicate wrongly', 'be robbed'],
    },
    { traits: [{}, LAPTOP] },
  );

  await test.step('the question outlasts a reload, and the others are told of it', async () => {
    await match.until(({ move }) => move.type === 'accuse');
    const caller = visitors[match.next.seat];
    await caller.page.reload();
    for (const visitor of visitors) {
      await reaches(visitor, match.step);
      const prompt = visitor === caller ? 'who has the Thief?' : 'is guessing who has the Thief';
      await expect(visitor.page.locator('[data-prompt]')).toContainText(prompt);
    }
  });

  await match.finish();
  await expect(visitors[0].sheet('winner').locator('[data-ending]')).toContainText('was not named');
  expect((await recordOf(visitors[0])).steps).toEqual(match.plan.steps);
});

test(
  'a match in teams, by keyboard: sides are named at the table and in the scores',
  { tag: '@full' },
  async ({ startMatch }) => {
    const { match, visitors } = await startMatch(
      {
        game: 'skru',
        title: 'teams',
        seats: 4,
        options: { rounds: 1, teams: true, thief: true },
        kinds: ['ping', 'wild as give', 'name a rival'],
        only: ({ positions }) => positions.at(-1).result.winners.length === 2,
      },
      { using: Keyboard, traits: [LAPTOP] },
    );
    const [ada] = visitors;
    await expect(ada.piece('seat-2')).toHaveAttribute('aria-label', /your partner/);
    await expect(ada.piece('seat-1')).toHaveAttribute('aria-label', /Team 2/);

    await match.finish();
    const { winners } = match.plan.positions.at(-1).result;
    for (const [seat, visitor] of visitors.entries()) {
      const title = winners.includes(seat) ? 'Your team wins' : `Team ${winners[0] + 1} wins`;
      await expect(visitor.sheet('winner').locator('h2')).toContainText(title);
    }
    const rows = ada.sheet('winner').locator('[data-scorecard] tbody tr');
    await expect(rows).toHaveText([
      new RegExp(`^Team ${winners[0] + 1}`),
      new RegExp(`^Team ${2 - winners[0]}`),
    ]);
    expect((await recordOf(ada)).steps).toEqual(match.plan.steps);
  },
);
