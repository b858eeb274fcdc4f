// npx tsx bench/train-skru.ts MATCHES [--fresh] [--rate FIRST,LAST] [--seed TEXT]
// Trains the network of Skru's `hard`, from its present weights or from none, and rewrites their file.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import {
  at,
  chunk,
  NOBODY,
  pick,
  quickRng,
  repeat,
  resolveOptions,
  seededRng,
  sum,
} from '../packages/engine/src/index.ts';
import type { Rng } from '../packages/engine/src/index.ts';
import { LAYER_SIZES, trainedNetwork, WEIGHT_SCALE } from '../packages/games/src/skru/bot/learned.ts';
import { networkOf, type Layer } from '../packages/games/src/skru/bot/network.ts';
import { stakesOf } from '../packages/games/src/skru/bot/stakes.ts';
import { roundFactor, skru, type Rules } from '../packages/games/src/skru/index.ts';
import { learner, type Example } from './training/descent.ts';
import { playRound } from './training/skru-rounds.ts';

const WEIGHTS_FILE = 'packages/games/src/skru/bot/weights.ts';
const SEAT_COUNTS = [...repeat(4, 18), 3, 3, 5, 5, 6, 7, 8];
const HOUSE_RULES: readonly Partial<Rules>[] = [
  { callAfter: 'threeTurns' },
  { doubleLastRound: true },
  { shieldCaller: true },
  { replicas: 4 },
  { greenOnRed: true },
  { callerWinsTies: true },
];
/** One match in this many has each house rule, and one in this many has a beginner at the table. */
const ONE_IN = { houseRule: 16, beginner: 8 };
const GROUPS = { inABatch: 128, shuffled: 4096 };
const MATCHES_A_REPORT = 4000;

function randomNetwork(rng: Rng): Layer[] {
  const weights = LAYER_SIZES.slice(1).map((width, layer) => {
    const inputs = at(LAYER_SIZES, layer);
    return Array.from({ length: (inputs + 1) * width }, () => (rng.int(2001) / 1000 - 1) / Math.sqrt(inputs));
  });
  return networkOf(LAYER_SIZES, weights);
}

/** Plays a match, and gives the learner's share of the win over an even share. */
function playMatch(network: readonly Layer[], groups: Example[][], rng: Rng): number {
  const seatCount = pick(SEAT_COUNTS, rng);
  const options = HOUSE_RULES.filter(() => rng.int(ONE_IN.houseRule) === 0);
  const rules = resolveOptions(skru.options, Object.assign({}, ...options), seatCount);
  const hasBeginner = rng.int(ONE_IN.beginner) === 0;
  const beginnerAfter = 1 + rng.int(seatCount - 1);
  const factors = Array.from({ length: rules.rounds }, (_, nth) => roundFactor({ rules, round: nth + 1 }));
  let totals = repeat(0, seatCount);
  let seat = rng.int(seatCount);
  factors.forEach((factor, round) => {
    const stakes = stakesOf(totals, seat, factor, sum(factors.slice(round + 1).map((each) => each ** 2)));
    const beginner = hasBeginner ? (seat + beginnerAfter) % seatCount : NOBODY;
    const scores = playRound({ network, rules, seatCount, seat, stakes, beginner, rng }, groups);
    // Seat 0 starts every round, so everybody moves down one.
    const added = totals.map((total, each) => total + factor * at(scores, each));
    totals = [...added.slice(1), at(added, 0)];
    seat = (seat + seatCount - 1) % seatCount;
  });
  const lowest = Math.min(...totals);
  return totals[seat] === lowest ? seatCount / totals.filter((total) => total === lowest).length : 0;
}

function save(network: readonly Layer[]): void {
  const layers = network.map(({ weights }) =>
    Array.from(weights, (weight) => Math.round(weight * WEIGHT_SCALE)),
  );
  const header = '// Written by bench/train-skru.ts.\n';
  writeFileSync(
    WEIGHTS_FILE,
    `${header}export const WEIGHTS: readonly (readonly number[])[] = ${JSON.stringify(layers)};\n`,
  );
}

const { values, positionals } = parseArgs({
  options: {
    fresh: { type: 'boolean', default: false },
    rate: { type: 'string', default: '0.001,0.00003' },
    seed: { type: 'string', default: 'training' },
  },
  allowPositionals: true,
});
const matches = Number(positionals[0]);
const [firstRate = NaN, lastRate = firstRate] = values.rate.split(',').map(Number);
if (!(Number.isInteger(matches) && matches > 0 && firstRate > 0 && lastRate > 0)) {
  console.error('Usage: npx tsx bench/train-skru.ts MATCHES [--fresh] [--rate FIRST,LAST] [--seed TEXT]');
  process.exit(1);
}

const chance = quickRng(seededRng(values.seed));
const trained = values.fresh ? randomNetwork(chance) : trainedNetwork();
const learn = learner(trained);
const waiting: Example[][] = [];
const wins: number[] = [];
for (let match = 1; match <= matches; match++) {
  wins.push(playMatch(trained, waiting, chance));
  if (waiting.length >= GROUPS.shuffled) {
    const rate = firstRate * (lastRate / firstRate) ** (match / matches);
    for (const batch of chunk(chance.shuffle(waiting.splice(0, GROUPS.shuffled)), GROUPS.inABatch))
      learn(batch, rate);
  }
  if (match % MATCHES_A_REPORT > 0 && match < matches) continue;
  console.log(`${match} matches: it wins ${(sum(wins) / wins.length).toFixed(2)} times an even share`);
  wins.length = 0;
  save(trained);
}
