import { applyEnvFile, readEnvFile } from '../config/env-file.ts';
import type { Finding } from '../doctor/finding.ts';
import { checkRedis } from '../doctor/redis.ts';
import { checkServer } from '../doctor/server.ts';
import { checkSettings } from '../doctor/settings.ts';
import { checkStorage } from '../doctor/storage.ts';

const MARKS = { ok: 'ok', note: 'note', problem: 'PROBLEM' } as const;
const INDENT = 9;

/** Prints each finding as it is made, and fails if any is a problem. It changes no data, and listens on no port. */
export async function doctor(): Promise<void> {
  let problems = 0;
  const print = (findings: readonly Finding[]): void => {
    for (const { kind, what, advice } of findings) {
      console.log(MARKS[kind].padEnd(INDENT) + what);
      if (advice) console.log(' '.repeat(INDENT) + advice);
      if (kind === 'problem') problems++;
    }
  };

  const file = readEnvFile(process.env);
  const { findings, settings } = checkSettings(file, process.env);
  print(findings);
  if (settings) {
    applyEnvFile(file);
    print(await checkStorage(settings));
    if (settings.redisUrl) print([await checkRedis(settings.redisUrl)]);
    print(await checkServer(settings));
  }
  const count = problems === 1 ? '1 problem' : `${problems || 'No'} problems`;
  console.log(`\n${count} found.${settings ? '' : ' The rest is checked once the settings are right.'}`);
  if (problems > 0) process.exitCode = 1;
}
