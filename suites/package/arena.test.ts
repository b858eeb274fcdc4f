import { expect, test } from 'vitest';
import { runFacedown } from '../process.ts';

const arena = (flags) => runFacedown(['arena', ...flags.split(' ')]);
const SERIES = '--game golf6 --bots random,normal,random --matches 20 --option holes=2 --option jokers=false';

test('--json gives each bot its figures with intervals, in the order given, and progress apart', async () => {
  const { code, stdout, stderr } = await arena(`${SERIES} --seed a --json`);
  const { bots, ...series } = JSON.parse(stdout);

  expect(code).toBe(0);
  expect(series).toMatchObject({
    game: 'golf6',
    matches: 20,
    seed: 'a',
    options: { holes: 2, jokers: false },
  });
  expect(bots.map(({ bot }) => bot)).toEqual(['random', 'normal', 'random']);
  expect(bots.reduce((total, { winRate }) => total + winRate, 0)).toBeCloseTo(1);
  for (const figure of ['winRate', 'meanRoundScore']) {
    for (const {
      [figure]: mean,
      [`${figure}Interval`]: [low, high],
    } of bots)
      expect([low < high, low <= mean + 1e-9, mean <= high + 1e-9]).toEqual([true, true, true]);
  }
  expect(bots[1].meanRoundScore).toBeLessThan(bots[0].meanRoundScore);
  expect(stderr).toMatch(/^2 of 20 matches\n[^]*20 of 20 matches\n$/);
});

test('the same seed gives the same table, and another seed another', async () => {
  const figures = async (seed) => (await arena(`${SERIES} --seed ${seed}`)).stdout.split('\n').slice(2);
  const [first, again, other] = await Promise.all(['a', 'a', 'b'].map(figures));

  expect(first[2]).toMatch(/^normal +[\d.]+ \([\d.]+ to [\d.]+\) +-?[\d.]+ \(/);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test.for([
  'golf6 --option holes=1',
  'skru --option rounds=1',
  'thwart --option hands=1',
  'routines --option games=1',
])('hard plays normal by default, in %s', async (game) => {
  const { stdout } = await arena(`--game ${game} --matches 1 --json`);
  expect(JSON.parse(stdout).bots.map(({ bot }) => bot)).toEqual(['hard', 'normal']);
});
