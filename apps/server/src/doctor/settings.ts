import express from 'express';
import type { EnvFile } from '../config/env-file.ts';
import { unquoted } from '../config/readers.ts';
import { messageOf } from '../fault.ts';
import { LOOPBACK } from '../http/addresses.ts';
import { readSetting, readSettings, SETTINGS, type Environment, type Settings } from '../settings.ts';
import { note, ok, problem, type Finding } from './finding.ts';

/** What is allowed, but seldom meant. */
function* likelyMistakes(settings: Settings): Generator<Finding> {
  const { publicUrl, createPassword, trustProxy, host = '', rateLimits, nodeUrl } = settings;
  if (publicUrl?.startsWith('https:') && !createPassword)
    yield note('Anyone who finds the address can create tables.', 'Set CREATE_PASSWORD.');
  if (createPassword && unquoted(createPassword) !== createPassword)
    yield note('The quotes around CREATE_PASSWORD are part of the password.');
  if (/^(false|off|no|none)$/i.test(createPassword ?? ''))
    yield note('CREATE_PASSWORD is taken as the password itself.', 'To have none, leave it empty.');
  if (publicUrl && LOOPBACK.test(new URL(publicUrl).hostname))
    yield note('PUBLIC_URL opens only on this machine.', 'Set it to the address that friends open.');
  if (!publicUrl && LOOPBACK.test(host))
    yield note(
      'HOST lets in only this machine.',
      'Remove HOST, use --share, or set PUBLIC_URL to your proxy.',
    );
  if (typeof trustProxy === 'number' && trustProxy > 0 && !LOOPBACK.test(host) && !nodeUrl)
    yield note(
      'Whoever reaches the port directly is trusted as a proxy.',
      "Set HOST=127.0.0.1, or give TRUST_PROXY the proxy's address.",
    );
  if (rateLimits === 'off') yield note('Nothing limits guesses at table codes.', 'Remove RATE_LIMITS.');
}

function faultOf(read: () => unknown): string[] {
  try {
    read();
    return [];
  } catch (error) {
    return [messageOf(error)];
  }
}

/** Reports every bad value, not only the first. There are `settings` only if a server would start on them. */
export function checkSettings(file: EnvFile, env: Environment): { findings: Finding[]; settings?: Settings } {
  const all = { ...file.values, ...env };
  const replaced = Object.keys(file.values).filter((name) => all[name] !== file.values[name]);
  const notes = [
    ...file.warnings.map((warning) => note(warning)),
    ...replaced.map((name) => note(`${name} in the environment wins over the one in ${file.path}.`)),
  ];
  const faults = [
    ...file.faults,
    ...Object.values(SETTINGS).flatMap((each) => faultOf(() => readSetting(each, env[each.name]))),
  ];
  if (faults.length === 0) faults.push(...faultOf(() => readSettings(all)));
  if (faults.length > 0) return { findings: [...faults.map((fault) => problem(fault)), ...notes] };

  const settings = readSettings(all);
  if (faultOf(() => express().set('trust proxy', settings.trustProxy)).length > 0)
    return { findings: [problem('TRUST_PROXY holds something that is not an address.'), ...notes] };
  const source = file.path ? `the environment and ${file.path}` : 'the environment. There is no .env here';
  return {
    settings,
    findings: [ok(`Settings are read from ${source}.`), ...notes, ...likelyMistakes(settings)],
  };
}
