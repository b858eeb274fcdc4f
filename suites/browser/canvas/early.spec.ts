import { Keyboard } from '../driver/keyboard.ts';
import { reaches } from '../driver/match-driver.ts';
import { MATCH_SPECS } from '../driver/match-specs.ts';
import { expect, test } from '../driver/test.ts';
import { holdMoves } from '../rig/held-moves.ts';
import { untilStill, whiteShare, wordsOn } from '../rig/screen.ts';

const MOVING = [{ motion: true }, { motion: true }, { motion: true }];

async function picture(visitor) {
  await untilStill(visitor);
  return visitor.canvas.evaluate((canvas) => canvas.toDataURL());
}

test('a card moves before the answer, is reported only after it, and goes back if refused', async ({
  startMatch,
}) => {
  const spec = { game: 'golf6', seats: 2, options: { holes: 1, flipWhen: 'together' }, title: 'early' };
  const { match, visitors } = await startMatch(spec, { traits: MOVING });
  const [ada, bo] = visitors;
  const [adas, bos] = match.players;
  const togglePause = () =>
    ada
      .id('menu')
      .click()
      .then(() => ada.id('pause').click());

  // Another player's step arrives while this one's is on its way.
  let release = await holdMoves(ada);
  await adas.press(ada.piece('card-0-0'));
  await adas.press(ada.piece('card-0-1'));
  await bos.press(bo.piece('card-1-0'));
  await ada.shows('[data-step="1"][data-busy] [data-early]');
  await untilStill(ada);
  expect(await whiteShare(ada.piece('card-1-0'))).toBeGreaterThan(0.25);
  expect(await whiteShare(ada.piece('card-0-0'))).toBeLessThan(0.25);
  await release();
  await reaches(ada, 2);
  await untilStill(ada);
  expect(await whiteShare(ada.piece('card-0-0'))).toBeGreaterThan(0.5);
  expect(await whiteShare(ada.piece('card-0-1'))).toBeLessThan(0.25);
  await adas.press(ada.piece('card-0-1'));
  await reaches(bo, 3);
  await bos.press(bo.piece('card-1-1'));
  await Promise.all(visitors.map((each) => reaches(each, 4)));

  const input = (await ada.board.getAttribute('data-acting')) === null ? bos : adas;
  const { visitor } = input;
  const [before, words, title] = [await picture(visitor), await wordsOn(visitor), await visitor.page.title()];
  release = await holdMoves(visitor);
  await input.press(visitor.piece('discard'));
  await visitor.shows('[data-step="4"][data-busy] [data-early]');
  await untilStill(visitor);
  expect((await picture(visitor)) === before).toBe(false);
  expect([await wordsOn(visitor), await visitor.page.title()]).toEqual([words, title]);

  await togglePause();
  await visitor.shows('[data-board]:not([data-acting])');
  await release();
  await expect(visitor.page.locator('[data-notice="refusal"]')).toHaveText('The game is paused.');
  await togglePause();
  await visitor.shows('[data-step="4"][data-acting]:not([data-busy]) .stage-canvas:not([data-early])');
  expect((await picture(visitor)) === before).toBe(true);

  // The move is stored, and its answer is lost with the connection.
  release = await holdMoves(visitor);
  await input.press(visitor.piece('stock'));
  await visitor.shows('[data-early]');
  await expect(visitor.piece('held')).toHaveCount(0);
  await release({ thenDrop: true });
  await reaches(visitor, 5);
  await untilStill(visitor);
  expect(await whiteShare(visitor.piece('held'))).toBeGreaterThan(0.5);

  // A move that never left the page is gone after a reload.
  await holdMoves(visitor);
  await input.press(visitor.action('discard'));
  await expect(visitor.action('discard')).toHaveAttribute('data-pending', 'own');
  await visitor.page.reload();
  await reaches(visitor, 5);
  await expect(visitor.canvas).not.toHaveAttribute('data-early');
  await expect(visitor.piece('held')).toBeAttached();
});

const WAYS = {
  'taps and drags': { traits: MOVING },
  'keys, with reduced motion': { using: Keyboard },
};

for (const [way, setup] of Object.entries(WAYS)) {
  for (const spec of MATCH_SPECS.filter(({ game }) => !['golf9', 'golf-sudden', 'golf8'].includes(game))) {
    test(
      `in ${spec.game}, each kind of move made by ${way} shows before its answer`,
      { tag: '@full' },
      async ({ startMatch }) => {
        const { match } = await startMatch(spec, setup);
        const seen = new Set();
        while (match.step < match.plan.steps.length) {
          const { move, input } = match.next;
          const { visitor } = input;
          const kind = `${move.type} ${move.from} ${match.plan.positions[match.step + 1].events[0]?.type}`;
          if (seen.has(kind)) {
            await match.advance();
            continue;
          }
          seen.add(kind);
          await reaches(visitor, match.step);
          const spoken = () => visitor.page.locator('[data-speech]').textContent();
          const [before, said] = [await picture(visitor), await spoken()];
          const release = await holdMoves(visitor);
          await match.make();
          await visitor.shows(`[data-step="${match.step}"][data-busy] [data-early]`);
          if (move.type === 'ready') await visitor.shows('[data-action="ready"][data-pending="own"]');
          else expect((await picture(visitor)) === before, kind).toBe(false);
          await expect(visitor.page.locator('dialog[open]')).toHaveCount(0);
          expect(await spoken(), kind).toBe(said);
          await release();
          match.step += 1;
          await reaches(visitor, match.step);
          await expect(visitor.canvas).not.toHaveAttribute('data-early');
        }
        await match.finish();
      },
    );
  }
}
