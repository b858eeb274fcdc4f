import { selfPlay } from '@facedown/engine';
import { sample, sampleVariants } from '@facedown/engine/testing/sample';
import { games } from '@facedown/games';
import { expect, test } from 'vitest';
import { loadUi } from '../../games/index.ts';
import { costliest, review } from './review.ts';
import { describeMove } from './describeMove.ts';

const ONE_ROUND = { golf: { holes: 1 }, skru: { rounds: 1 }, thwart: { hands: 1 }, routines: { games: 1 } };

test.for(sampleVariants(games, 'coach'))(
  'in $id the coach faults careless play, and words another move and a reason',
  async (game) => {
    const [bot, ui] = [await game.loadBot(), await loadUi(game.id)];
    for (const seed of sample(['a', 'b'], 1, game.id)) {
      const options = ONE_ROUND[game.schema.field];
      const { header, steps, positions } = selfPlay({
        game,
        bot,
        players: ['random', 'normal'],
        options,
        seed,
      });
      const record = { ...header, steps };
      const occupants = header.names.map((name, look) => ({ name, look }));
      const match = { game, ui, record, positions, occupants };
      const mistakes = [...review(game, bot, record)].filter(Boolean);

      expect(mistakes.filter(({ seat }) => seat === 0).length).toBeGreaterThan(0);
      for (const mistake of mistakes) {
        const [played, better] = [steps[mistake.step].move, mistake.move].map((move) =>
          describeMove(match, mistake, move),
        );
        expect([played, better], JSON.stringify(mistake)).not.toContain('');
        expect(better).not.toBe(played);
        expect(ui.words().reasons[mistake.reason]).toBeTruthy();
      }
    }
  },
);

test('a person is not blamed for a move that was made for them', async () => {
  const [game] = games;
  const bot = await game.loadBot();
  const { header, steps } = selfPlay({
    game,
    bot,
    players: ['random', 'easy'],
    options: { holes: 1 },
    seed: 'a',
  });
  function blamed(moverAt) {
    const record = { ...header, steps: steps.map((step, place) => ({ ...step, by: moverAt(place) })) };
    return [...review(game, bot, record)].filter(Boolean).map(({ step }) => step);
  }
  const [first, second, ...rest] = blamed(() => 'person');
  expect(second).toBeDefined();
  expect(blamed((place) => ({ [first]: 'bot', [second]: 'clock' })[place] ?? 'person')).toEqual(rest);
});

test('each seat keeps its three costliest mistakes, worst first', () => {
  const mistakes = [1, 5, 2, 4].map((cost) => ({ seat: 0, cost }));
  const kept = costliest([...mistakes, { seat: 1, cost: 0.5 }]);
  expect(kept.map(({ cost }) => cost)).toEqual([5, 4, 2, 0.5]);
});
