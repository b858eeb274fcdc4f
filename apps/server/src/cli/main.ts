#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { RecordFault, Refusal } from '@facedown/engine';
import manifest from '../../../../package.json' with { type: 'json' };
import { messageOf, SetupFault } from '../fault.ts';
import type { Settings } from '../settings.ts';
import { platformFault } from './platform.ts';

const FLAGS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  game: { type: 'string' },
  bots: { type: 'string' },
  matches: { type: 'string' },
  seed: { type: 'string' },
  preset: { type: 'string' },
  option: { type: 'string', multiple: true },
  share: { type: 'boolean' },
  json: { type: 'boolean' },
} as const;

function misuse(what: string): SetupFault {
  return new SetupFault(`${what}. See facedown --help.`);
}

function readArguments(): ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>> {
  try {
    return parseArgs({ options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw misuse(messageOf(error).split('. ')[0] ?? '');
  }
}

type Flags = ReturnType<typeof readArguments>['values'];

interface Command {
  /** What follows its name. One in brackets may be left out. */
  readonly takes?: 'FILE' | '[FILE]' | 'CODE' | '[DATABASE_URL]';
  readonly flags?: readonly (keyof Flags)[];
  /** What it returns is printed. */
  run(given: string, flags: Flags): Promise<string | void>;
}

async function settings(): Promise<Settings> {
  return (await import('../settings.ts')).readSettings(process.env);
}

/** Each is loaded when it is asked for, so that checking a record does not start up a server's libraries. */
const COMMANDS = new Map<string, Command>(
  Object.entries<Command>({
    serve: { flags: ['share'], run: async (_, flags) => (await import('./serve.ts')).serve(flags) },
    doctor: { run: async () => (await import('./doctor.ts')).doctor() },
    arena: {
      flags: ['game', 'bots', 'matches', 'seed', 'preset', 'option', 'json'],
      run: async (_, flags) => (await import('./arena.ts')).arena(flags),
    },
    verify: { takes: 'FILE', run: async (file) => (await import('./verify.ts')).verify(file) },
    status: {
      flags: ['json'],
      run: async (_, { json }) => (await import('./status.ts')).status(await settings(), json),
    },
    tables: {
      flags: ['json'],
      run: async (_, { json }) => (await import('./tables.ts')).listTables(await settings(), json),
    },
    'tables delete': {
      takes: 'CODE',
      run: async (code) => (await import('./tables.ts')).deleteTable(await settings(), code),
    },
    'tables host': {
      takes: 'CODE',
      run: async (code) => (await import('./tables.ts')).hostLink(await settings(), code),
    },
    backup: {
      takes: '[FILE]',
      run: async (file) => (await import('./backup.ts')).backup(await settings(), file || undefined),
    },
    restore: {
      takes: 'FILE',
      run: async (file) => (await import('./restore.ts')).restore(await settings(), file),
    },
    'copy-to': {
      takes: '[DATABASE_URL]',
      run: async (url) => (await import('./copy-to.ts')).copyTo(await settings(), url || undefined),
    },
  }),
);

/** What is given after a command's name. A code may have been typed in groups. */
function argumentOf(name: string, { takes }: Command, words: readonly string[]): string {
  const given = takes === 'CODE' ? [words.join(' ')] : words;
  const [first = ''] = given;
  const isRight =
    given.length === 0 ? !takes || takes.startsWith('[') : takes && given.length === 1 && first !== '';
  if (isRight) return first;
  throw misuse(`facedown ${name} takes ${takes ? `one ${takes.replace(/[[\]]/g, '')}` : 'no FILE'}`);
}

async function run(): Promise<void> {
  const { values, positionals } = readArguments();
  const [first = 'serve', second] = positionals;
  if (values.help || first === 'help') return console.log((await import('./help.ts')).help());
  if (values.version) return console.log(manifest.version);
  const name = first === 'tables' && second !== undefined ? `${first} ${second}` : first;
  const command = COMMANDS.get(name);
  if (!command) throw misuse(`There is no command "${name}"`);
  for (const flag of Object.keys(values) as (keyof Flags)[]) {
    const owners = [...COMMANDS].filter(([, { flags }]) => flags?.includes(flag)).map(([each]) => each);
    if (!owners.includes(name))
      throw misuse(`--${flag} is a flag of facedown ${new Intl.ListFormat('en-GB').format(owners)}`);
  }
  const given = argumentOf(name, command, positionals.slice(name === first ? 1 : 2));
  // The first two have no settings, and the others read the file themselves.
  if (!['arena', 'verify', 'doctor', 'serve'].includes(name))
    (await import('../config/env-file.ts')).loadEnvFile();
  const output = await command.run(given, values);
  if (output) console.log(output);
}

run().catch((thrown: unknown) => {
  const error = platformFault(thrown) ?? thrown;
  const isExpected = [SetupFault, RecordFault, Refusal].some((kind) => error instanceof kind);
  console.error(isExpected ? `facedown: ${messageOf(error)}` : error);
  process.exit(1);
});
