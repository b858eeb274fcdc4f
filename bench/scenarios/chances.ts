import { writeFileSync } from 'node:fs';
import {
  brier,
  calibrationError,
  outcomesOf,
  reliability,
} from '../../packages/games/src/chances/calibration.ts';
import type { Outcome } from '../../packages/games/src/chances/calibration.ts';
import { fit, MODELS, trials } from '../../packages/games/src/chances/fitting.ts';
import { tabulate, type Row } from '../harness/figures.ts';
import { SEED } from './levels.ts';
import type { Scenario } from './scenario.ts';

/** Short matches cost least for each result. The check has longer ones than any that were fitted. */
const FITTED = { seed: 'fitting', matches: 490, lengths: [1, 1, 2, 1, 3] };
const CHECKED = { seed: SEED, matches: 210, lengths: [1, 2, 1, 3, 9] };
const WEIGHTS_FILE = new URL('../../packages/games/src/chances/weights.ts', import.meta.url);

function scoreRow(name: string, outcomes: readonly Outcome[]): Row {
  const { model, even } = brier(outcomes);
  return {
    Game: name,
    Positions: outcomes.length,
    Brier: model,
    'Brier of 1/n': even,
    'Mean gap, %': 100 * calibrationError(reliability(outcomes, 5)),
  };
}

export const chances: Scenario = {
  about: `The review's chances of winning, against normal bots' results. Takes the matches for each game: ${CHECKED.matches}.`,
  limitMinutes: () => 20,
  async run({ numbers, quick }) {
    const series = { ...CHECKED, matches: numbers[0] ?? (quick ? 14 : CHECKED.matches) };
    const rows: Row[] = [];
    const all: Outcome[] = [];
    for (const model of MODELS) {
      const outcomes = outcomesOf(model, await trials(model, series));
      rows.push(scoreRow(model.name, outcomes));
      all.push(...outcomes);
    }
    rows.push(scoreRow('all', all));
    const bands = reliability(all, 10).map(({ from, count, said, won }) => ({
      'From, %': 100 * from,
      Forecasts: count,
      'Said, %': 100 * said,
      'Won, %': 100 * won,
    }));
    return { rows, note: tabulate(bands), json: { games: rows, bands } };
  },
};

export const fitChances: Scenario = {
  about: `Fits those chances anew, on ${FITTED.matches} other matches of each game, and rewrites their weights.`,
  limitMinutes: () => 30,
  async run() {
    const weights: Record<string, number[]> = {};
    for (const model of MODELS) {
      weights[model.name] = fit(model, await trials(model, FITTED));
      console.error(model.name, weights[model.name]?.join(' '));
    }
    const lines = [
      '// Written by `npm run bench -- fit-chances`.',
      `export const WEIGHTS: Readonly<Record<string, readonly number[]>> = ${JSON.stringify(weights, null, 2)};`,
    ];
    writeFileSync(WEIGHTS_FILE, `${lines.join('\n')}\n`);
    return { rows: Object.entries(weights).map(([name, { length }]) => ({ Game: name, Weights: length })) };
  },
};
