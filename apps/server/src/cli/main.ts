#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { RecordFault, Refusal } from '@facedown/engine';
import manifest from '../../../../package.json' with { type: 'json' };
import { messageOf, SetupFault } from '../fault.ts';

const FLAGS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  game: { type: 'string' },
  bots: { type: 'string' },
  matches: { type: 'string' },
  seed: { type: 'string' },
  preset: { type: 'string' },
  option: { type: 'string', multiple: true },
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

/** Each command is loaded when it is asked for, so that checking a record does not start up a server's libraries. */
async function run(): Promise<void> {
  const { values, positionals } = readArguments();
  const [command = 'serve', ...files] = positionals;
  if (values.help || command === 'help') return console.log((await import('./help.ts')).help());
  if (values.version) return console.log(manifest.version);
  if (!['serve', 'arena', 'verify', 'backup'].includes(command))
    throw misuse(`There is no command "${command}"`);
  const [flag] = Object.keys(values);
  if (flag && command !== 'arena') throw misuse(`--${flag} is a flag of facedown arena`);
  const takesFile = command === 'verify' || command === 'backup';
  if (files.length !== Number(takesFile))
    throw misuse(`facedown ${command} takes ${takesFile ? 'one' : 'no'} FILE`);

  const [file = ''] = files;
  if (command === 'arena') return (await import('./arena.ts')).arena(values);
  if (command === 'verify') return (await import('./verify.ts')).verify(file);
  (await import('../config/env-file.ts')).loadEnvFile();
  if (command === 'backup') return (await import('./backup.ts')).backup(file);
  return (await import('./serve.ts')).serve();
}

run().catch((error: unknown) => {
  const isExpected = [SetupFault, RecordFault, Refusal].some((kind) => error instanceof kind);
  console.error(isExpected ? `facedown: ${messageOf(error)}` : error);
  process.exit(1);
});
