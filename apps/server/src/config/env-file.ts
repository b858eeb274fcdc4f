import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { messageOf, SetupFault } from '../fault.ts';
import { readSetting, SETTINGS, type Environment, type Setting } from '../settings.ts';
import { decodeEnv, readEnvLines, type EnvLine } from './env-lines.ts';
import { isDoubtful, tidied } from './readers.ts';

export interface EnvFile {
  /** Absent if there is none. */
  readonly path?: string;
  readonly values: Readonly<Record<string, string>>;
  /** Each may leave a setting other than was meant, so no server starts on them. */
  readonly faults: readonly string[];
  readonly warnings: readonly string[];
}

/** What `docker-compose.yml` reads from the same file. */
export const COMPOSE_NAMES = [
  'DOMAIN',
  'PREFIX',
  'SUBNET',
  'IPV6',
  'NODE_IMAGE',
  'TUNNEL_TOKEN',
  'POSTGRES_PASSWORD',
];
/** PostgreSQL's client reads these itself. */
const PASSED_ON = /^PG(PASSWORD|USER|SSLMODE)$/;
const KNOWN: readonly Setting[] = Object.values(SETTINGS);

const sorted = (name: string): string => [...name].toSorted().join('');

function settingLike(typed: string): Setting | undefined {
  const bare = typed.replace(/^FACEDOWN_/, '');
  return KNOWN.find(
    ({ name }) => sorted(bare) === sorted(name) || distance(bare, name) <= (name.length > 4 ? 2 : 1),
  );
}

/** Nothing for words that look like no name, such as a pasted password that ends in `=`: they must not be shown. */
function nameOn({ name = '', value = '' }: EnvLine): string {
  const plain = name.toUpperCase().replace(/[. -]+/g, '_');
  return settingLike(plain) || (/^[A-Z_\d]+$/.test(name) && !value.startsWith('=')) ? plain : '';
}

/** Why a setting's line cannot be taken. No message repeats a value, which may be a password. */
function faultIn({ value, quote, comment }: EnvLine, { name, isSecret }: Setting): string | undefined {
  if (value === undefined) return `the quotes of ${name} do not match. Put one pair around the whole value.`;
  if (/[\uFFFD\p{Cc}]/u.test(value.replaceAll('\t', '')))
    return `${name} has a character that cannot be read. Save the file as UTF-8.`;
  if (isSecret && /^#\S/.test(comment ?? ''))
    return `the # in ${name} could start a comment. Put the value in single quotes.`;
  if (!isSecret && quote !== 'single' && /\$\{|^\$\w|^%\w+%/.test(value))
    return `${name} names a variable, and none is filled in here. Write its value out.`;
  if (name.startsWith('KEEP_') && isDoubtful(tidied(value)))
    return `the point in ${name} could mark thousands or a fraction. Write the number without it.`;
  return undefined;
}

/** `env` wins over the file, so a value that it replaces is not judged. */
export function readEnvText(text: string, env: Environment = {}): EnvFile {
  const values: Record<string, string> = {};
  const faults: string[] = [];
  const warnings: string[] = [];

  for (const line of readEnvLines(text)) {
    const report = (list: string[], what: string): void => void list.push(`line ${line.number}: ${what}`);
    const name = nameOn(line);
    const setting = KNOWN.find((each) => each.name === name);
    const { value = '' } = line;

    if (!name) {
      const words = line.text.toUpperCase().split(/\W+/);
      const meant = KNOWN.find((each) => words.includes(each.name));
      if (meant) report(faults, `it cannot be read. Write it as ${meant.name}=value, or start it with #.`);
      else report(warnings, 'it is not a setting, and is ignored.');
    } else if (PASSED_ON.test(name)) values[name] = value;
    else if (!setting) {
      if (COMPOSE_NAMES.includes(name) || /^(COMPOSE_|DOCKER_)/.test(name)) continue;
      const meant = settingLike(name);
      if (meant) report(faults, `there is no setting ${line.name}. Did you mean ${meant.name}?`);
      else report(warnings, `there is no setting ${line.name}, so it is ignored. See facedown --help.`);
    } else {
      if (name in values && values[name] !== value)
        report(warnings, `${name} is set again, and this line wins.`);
      values[name] = value;
      if (env[name] !== undefined) continue;
      const fault = faultIn(line, setting);
      if (fault) report(faults, fault);
      if (setting.isSecret && line.quote !== 'single' && /\$[a-z_{$]/i.test(value))
        report(
          warnings,
          `the $ in ${name} is kept, but Docker Compose would drop it. Put the value in single quotes.`,
        );
      try {
        if (!fault) readSetting(setting, value);
      } catch (error) {
        report(faults, messageOf(error));
      }
    }
  }
  return { values, faults, warnings };
}

/** Reads `.env` in the working folder, or the file that `FACEDOWN_ENV_FILE` names, or none if that is `off`. */
export function readEnvFile(env: Environment): EnvFile {
  const named = env.FACEDOWN_ENV_FILE?.trim();
  const none = { values: {}, faults: [], warnings: [] };
  if (named === 'off') return none;
  const path = resolve(named || '.env');
  let text: string;
  try {
    // A folder of that name is usually Python's.
    if (!named && statSync(path, { throwIfNoEntry: false })?.isDirectory() !== false) {
      const isMisnamed = existsSync(`${path}.txt`);
      return { ...none, warnings: isMisnamed ? [`${path}.txt is not read. Rename it to .env.`] : [] };
    }
    text = decodeEnv(readFileSync(path));
  } catch (error) {
    return { ...none, faults: [`Cannot read ${path}: ${messageOf(error)}`] };
  }
  const { values, faults, warnings } = readEnvText(text, env);
  const placed = (what: string): string => `${path}, ${what}`;
  return { path, values, faults: faults.map(placed), warnings: warnings.map(placed) };
}

/** Gives the environment the file's values, where it has none of its own. */
export function applyEnvFile({ values }: EnvFile): void {
  for (const [name, value] of Object.entries(values)) process.env[name] ??= value;
}

/**
 * What each command that has settings does first. Returns the names that the file gave. Throws a `SetupFault` at the
 * file's first fault.
 */
export function loadEnvFile(): string[] {
  const file = readEnvFile(process.env);
  for (const warning of file.warnings) console.error(`facedown: ${warning}`);
  if (file.faults[0]) throw new SetupFault(file.faults[0]);
  const names = Object.keys(file.values).filter((name) => file.values[name] && !(name in process.env));
  applyEnvFile(file);
  return names;
}
