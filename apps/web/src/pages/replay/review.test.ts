import { selfPlay } from '@facedown/engine';
import { sample, sampleVariants } from '@facedown/engine/testing/sample';
import { games } from '@facedown/games';
import { expect, test } from 'vitest';
import { loadUi } from '../../games/index.ts';
import { costliest, review } from './review.ts';
import { tell } from './telling.ts';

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
      const showing = { game, ui, record, positions, occupants };
      const slips = [...review(game, bot, record)].filter(Boolean);

      expect(slips.filter(({ seat }) => seat === 0).length).toBeGreaterThan(0);
      for (const slip of slips) {
        const [played, better] = [steps[slip.step].move, slip.move].map((move) => tell(showing, slip, move));
        expect([played, better], JSON.stringify(slip)).not.toContain('');
        expect(better).not.toBe(played);
        expect(ui.words().reasons[slip.reason]).toBeTruthy();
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

test('each seat keeps its three costliest slips, worst first', () => {
  const slips = [1, 5, 2, 4].map((cost) => ({ seat: 0, cost }));
  const kept = costliest([...slips, { seat: 1, cost: 0.5 }]);
  expect(kept.map(({ cost }) => cost)).toEqual([5, 4, 2, 0.5]);
});
