import { selfPlay, sum } from '@facedown/engine';
import { sampleVariants } from '@facedown/engine/testing/sample';
import { findGame, games } from '@facedown/games';
import { forecastFor } from '@facedown/games/chances';
import { expect, test } from 'vitest';
import { contextOf, settled } from '../../board/context.ts';
import { planDock } from '../../board/layout/dockPlan.ts';
import { frameOf, occupantsFor } from '../../board/testing/moments.ts';
import { loadUi } from '../../games/index.ts';
import { LANGUAGES } from '../../shared/testing/languages.ts';
import { locale } from '../../shared/words/locale.ts';
import { describeMove } from './describeMove.ts';
import { accountFor, judge, mistakesOf } from './review.ts';

const { stage } = planDock({ width: 390, height: 610 }, { large: false });
/** These are made with a button, and use no card. */
const BUTTONS = ['pass', 'knock', 'endLook', 'call', 'decline', 'ping', 'accuse'];

async function played(game, players, seed = 'a', more = {}) {
  const bot = await game.loadBot();
  const options = { [Object.keys(game.short)[0]]: 1, ...more };
  const { header, steps, positions } = selfPlay({ game, bot, players, options, seed });
  const match = { game, record: { ...header, steps }, positions, occupants: occupantsFor(players.length) };
  const forecast = forecastFor(game, positions[0]);
  const mistakes = (seat) => [...mistakesOf(match, bot, seat)].filter(Boolean);
  return { match, steps, positions, forecast, mistakes };
}

test.for(sampleVariants(games, 'coach'))(
  'in $id the coach faults careless play, and words and marks both moves',
  async (game) => {
    const ui = await loadUi(game.id);
    const { match, steps, positions, forecast, mistakes } = await played(game, ['random', 'normal']);
    const found = mistakes(0);
    const { mistakes: shown, effects } = judge(match, forecast, found);
    expect(shown.map(({ cost }) => cost)).toEqual(
      found
        .map(({ cost }) => cost)
        .toSorted((a, b) => b - a)
        .slice(0, shown.length),
    );
    expect(shown.length).toBeGreaterThan(0);
    expect(effects[0]).toBeLessThan(0);
    expect(sum(effects)).toBeCloseTo(0);

    for (const mistake of found) {
      const moves = [steps[mistake.step].move, mistake.move];
      const frame = frameOf(game, positions[mistake.step], 0);
      const table = contextOf(frame, settled(ui, ui.blank, frame), { ...match, large: false, live: false });
      const drawn = ui.scene(table, stage).map(({ id }) => id);
      for (const move of moves.filter(({ type }) => !BUTTONS.includes(type))) {
        expect(ui.piecesOf(table, move), JSON.stringify(move)).not.toEqual([]);
        expect(drawn).toEqual(expect.arrayContaining(ui.piecesOf(table, move)));
      }
      for (const language of LANGUAGES) {
        locale.value = language;
        const lines = moves.map((move) => describeMove({ ...match, ui }, mistake, move));
        for (const line of lines) expect(line).toMatch(/^(?!هل )\S.+[^?؟]$/);
        expect(lines[0]).not.toBe(lines[1]);
        expect(ui.words().reasons[mistake.reason]).toBeTruthy();
      }
    }
  },
);

test('a note names a face-down card by its place, and never by its face', async () => {
  const ui = await loadUi('golf6');
  const { match, steps } = await played(findGame('golf6'), ['normal', 'normal']);
  locale.value = 'en';
  expect(describeMove({ ...match, ui }, { step: 0, seat: steps[0].seat }, { type: 'flip', slot: 4 })).toBe(
    'Turn up your card in row 2, column 2',
  );
});

test('a person is not blamed for a move that was made for them, though it still moves their chance', async () => {
  const { match, steps, forecast, mistakes } = await played(games[0], ['random', 'easy']);
  const found = mistakes(0);
  function judged(moverAt) {
    const record = { ...match.record, steps: steps.map((step, place) => ({ ...step, by: moverAt(place) })) };
    return judge({ ...match, record }, forecast, found);
  }
  const whole = judged(() => 'person');
  const [first, second, third] = whole.mistakes;
  const covered = judged((place) => ({ [first.step]: 'bot', [second.step]: 'clock' })[place] ?? 'person');
  expect(covered.mistakes[0]).toEqual(third);
  expect(covered.total).toBeCloseTo(whole.total - first.cost - second.cost);
  expect(covered.effects).toEqual(whole.effects);
});

test('careless play is put down to slips, and a match of the coach’s own moves to the cards', async () => {
  async function account(players) {
    const { match, positions, forecast, mistakes } = await played(findGame('golf-sudden'), players);
    const judgements = [0, 1].map((seat) => judge(match, forecast, mistakes(seat)));
    return accountFor(0, forecast.sides, judgements, forecast.chances(positions.at(-1)));
  }
  const careless = await account(['random', 'hard']);
  expect(careless.own).toBeLessThan(-25);
  expect(careless).toMatchObject({ start: 50, others: 0, end: 50 + careless.own + careless.cards });
  const careful = await account(['hard', 'hard']);
  expect(careful).toMatchObject({ own: 0, others: 0, cards: careful.end - 50 });
});

test('a partner’s slips count as the side’s own', () => {
  const judgements = [-0.1, 0.05, -0.2, 0.15].map((effect) => ({ effects: [effect, -effect] }));
  expect(accountFor(0, [0, 1, 0, 1], judgements, [1, 0])).toEqual({
    start: 50,
    own: -30,
    others: 20,
    cards: 60,
    end: 100,
  });
});

test('no slip costs more of a chance than the player had', async () => {
  for (const id of ['golf6', 'routines']) {
    const { match, positions, forecast, mistakes } = await played(findGame(id), ['random', 'normal']);
    const found = mistakes(0);
    expect(found.length).toBeGreaterThan(0);
    for (const mistake of found)
      for (const cost of [mistake.cost, 30]) {
        const [lost] = judge(match, forecast, [{ ...mistake, cost }]).effects;
        expect(-lost).toBeLessThanOrEqual(forecast.chances(positions[mistake.step])[0]);
      }
  }
});
