// npm run bench -- [SCENARIO [NUMBER...]] [--quick] [--json]
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { tabulate } from './harness/figures.ts';
import { compare } from './scenarios/compare.ts';
import type { Asked, Scenario } from './scenarios/scenario.ts';
import { bots } from './scenarios/bots.ts';
import { chances, fitChances } from './scenarios/chances.ts';
import { failover } from './scenarios/failover.ts';
import { games } from './scenarios/games.ts';
import { idle } from './scenarios/idle.ts';
import { laps } from './scenarios/laps.ts';
import { levels } from './scenarios/levels.ts';
import { luck } from './scenarios/luck.ts';
import { mark } from './scenarios/mark.ts';
import { pauses } from './scenarios/pauses.ts';
import { phone, phoneWithoutWebgl } from './scenarios/phone.ts';
import { postgres } from './scenarios/postgres.ts';
import { presets } from './scenarios/presets.ts';
import { spectators } from './scenarios/spectators.ts';
import { stored } from './scenarios/stored.ts';
import { tables } from './scenarios/tables.ts';
import { thinking } from './scenarios/thinking.ts';
import { wake } from './scenarios/wake.ts';
import { relaxed } from './scenarios/relaxed.ts';
import { soak } from './scenarios/soak.ts';

const SCENARIOS: Readonly<Record<string, Scenario>> = {
  compare,
  tables,
  idle,
  wake,
  games,
  spectators,
  stored,
  relaxed,
  postgres,
  failover,
  bots,
  pauses,
  phone,
  'phone-2d': phoneWithoutWebgl,
  levels,
  presets,
  mark,
  laps,
  thinking,
  chances,
  luck,
  'fit-chances': fitChances,
  soak,
};

/** These take 20 minutes, or rewrite a source file. */
const ONLY_BY_NAME = ['levels', 'presets', 'soak', 'fit-chances'];

const USAGE = [
  'Usage: npm run bench -- [SCENARIO [NUMBER...]] [--quick] [--json]',
  '',
  ...Object.entries(SCENARIOS).map(([name, { about }]) => `  ${name.padEnd(12)}${about}`),
  `  ${'all'.padEnd(12)}Every one but ${ONLY_BY_NAME.join(', ')}.`,
].join('\n');

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function readArguments() {
  const flag = { type: 'boolean', default: false } as const;
  try {
    return parseArgs({ options: { quick: flag, json: flag, help: flag }, allowPositionals: true });
  } catch {
    return fail(USAGE);
  }
}

async function run(name: string, asked: Asked, format: 'json' | 'text'): Promise<void> {
  const scenario = Object.hasOwn(SCENARIOS, name) ? SCENARIOS[name] : undefined;
  if (!scenario) fail(USAGE);
  const minutes = scenario.limitMinutes(asked);
  const limit = setTimeout(() => fail(`"${name}" did not finish in ${minutes} minutes.`), minutes * 60_000);
  const start = performance.now();
  console.error(`Running "${name}"...`);
  const { rows, note, failure, json = rows } = await scenario.run(asked);
  clearTimeout(limit);
  const seconds = Math.round((performance.now() - start) / 1000);
  const setting = `${seconds} s on Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}.`;
  const text = [`## ${name}`, scenario.about, tabulate(rows), note, `${setting}\n`]
    .filter(Boolean)
    .join('\n\n');
  await new Promise((done) =>
    process.stdout.write(`${format === 'json' ? JSON.stringify(json) : text}\n`, done),
  );
  if (failure) {
    console.error(failure);
    process.exitCode = 1;
  }
}

const { values, positionals } = readArguments();
const [name = 'compare', ...rest] = positionals;
const numbers = rest.map(Number);
if (!numbers.every((number) => number > 0 && Number.isFinite(number))) fail(USAGE);
// An exit, unlike a signal, clears the data folders away.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
process.setMaxListeners(0);

if (values.help) console.log(USAGE);
else {
  const names =
    name === 'all' ? Object.keys(SCENARIOS).filter((each) => !ONLY_BY_NAME.includes(each)) : [name];
  for (const each of names) await run(each, { numbers, quick: values.quick }, values.json ? 'json' : 'text');
}
process.exit();
