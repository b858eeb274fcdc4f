/**
 * Times Thwart's exact solver on 14-card hands, and fails if any contract's p99 is over 5 ms.
 *
 *   npx tsx bench/solver.ts [HANDS_PER_CONTRACT]
 */
import { at, pick, repeat, seededRng, standardDecks, type Card } from '../packages/engine/src/index.ts';
import { CONTRACTS, isWild, needsOf, solve } from '../packages/games/src/thwart/index.ts';
import { quantile } from './harness/figures.ts';

const LIMIT_MS = 5;
const HAND = 14;
const hands = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(hands) || hands < 1) throw new Error('The number of hands must be a whole number.');

const rng = seededRng('solver');
const DECK = standardDecks(3, { jokers: true });

/** Many small groups with nothing named leave the most to search. */
const AWKWARD = [
  repeat('set2', 7),
  repeat('suit2', 7),
  [...repeat('run3', 4), 'set2'],
  [...repeat('run3:mixed', 4), 'set2'],
  ['run3', 'run3', 'set2', 'set2', 'suit2', 'suit2'],
  ['run3', 'run4', 'run3:mixed', 'set2', 'suit2'],
  ['run3:mixed', 'run4:mixed', 'run5:mixed', 'set2'],
  ['run3:mixed', 'run3:mixed', 'set2', 'set2', 'set2', 'suit2'],
].map((groups) => groups.join(' + '));

const PARTS = 'set2 set3 set4 set2:K run3 run4 run5 run3:H run3:mixed run5:mixed suit2 suit4 suit3:S'.split(
  ' ',
);

function randomContract(): string {
  const parts: string[] = [];
  for (let size = 0; ;) {
    const part = pick(PARTS, rng);
    size += at(needsOf(part), 0).size;
    if (size > HAND) return parts.join(' + ');
    parts.push(part);
  }
}

/** A dealt hand seldom comes near a contract and is ruled out at once, so half the hands get up to ten wilds. */
function randomHand(): Card[] {
  const deck = rng.shuffle(DECK);
  if (rng.int(2) === 0) return deck.slice(0, HAND);
  const wilds = deck.filter(isWild).slice(0, rng.int(11));
  return [...wilds, ...deck.filter((card) => !isWild(card))].slice(0, HAND);
}

function times(contract: string): number[] {
  return Array.from({ length: hands }, randomHand).map((hand) => {
    const start = performance.now();
    solve(hand, contract);
    return performance.now() - start;
  });
}

const suites = {
  'standard deck': CONTRACTS,
  'random lists': Array.from({ length: 50 }, randomContract),
  'awkward lists': AWKWARD,
};

for (const [name, contracts] of Object.entries(suites)) {
  const measured = contracts.map(times);
  const all = measured.flat();
  const p99s = measured.map((each) => quantile(each, 0.99));
  const worst = Math.max(...p99s);
  console.log(
    `${name}: ${all.length} hands, median ${quantile(all, 0.5).toFixed(3)} ms, p99 ${quantile(all, 0.99).toFixed(3)} ms;`,
    `slowest contract p99 ${worst.toFixed(3)} ms (${contracts[p99s.indexOf(worst)]})`,
  );
  if (worst > LIMIT_MS) process.exitCode = 1;
}
