import { arenaMatch, LEVELS, Refusal, resolveOptions, standings } from '@facedown/engine';
import type { Contender, Game, Interval, Options, OptionValue, Share, Standing } from '@facedown/engine';
import { catalogue } from '@facedown/games/catalogue';
import { SetupFault } from '../fault.ts';

export interface ArenaFlags {
  readonly game?: string;
  readonly bots?: string;
  readonly matches?: string;
  readonly seed?: string;
  readonly preset?: string;
  readonly option?: readonly string[];
  readonly json?: boolean;
}

const CONTENDERS: readonly Contender[] = ['random', ...LEVELS];
const PROGRESS_STEPS = 10;

function readContender(text: string): Contender {
  const contender = CONTENDERS.find((each) => each === text.trim());
  if (!contender)
    throw new SetupFault(`--bots takes a list of ${CONTENDERS.join(', ')}, such as hard,normal.`);
  return contender;
}

function readOption(text: string): [string, OptionValue] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined || value === undefined)
    throw new SetupFault('--option takes key=value, such as holes=3.');
  if (value === 'true' || value === 'false') return [key, value === 'true'];
  return [key, /^-?\d+$/.test(value) ? Number(value) : value];
}

function presetOf({ id, presets = {} }: Game, name: string | undefined): object {
  if (name === undefined) return {};
  const preset = Object.hasOwn(presets, name) ? presets[name] : undefined;
  if (preset) return preset;
  const known = Object.keys(presets).join(', ') || 'none';
  throw new SetupFault(`${id} has no preset "${name}". It has ${known}.`);
}

function optionsOf(game: Game, { preset, option: given = [] }: ArenaFlags, seatCount: number): Options {
  const chosen = { ...presetOf(game, preset), ...Object.fromEntries(given.map(readOption)) };
  try {
    return resolveOptions(game.options, chosen, seatCount);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { option, cause, offered, min, max } = error.detail;
    const known = Object.keys(game.options).join(', ');
    if (cause === 'unknown') throw new SetupFault(`${game.id} has no option "${option}". It has ${known}.`);
    if (cause === 'not-offered') throw new SetupFault(`--option ${option} must be one of ${offered}.`);
    if (cause === 'conflicts')
      throw new SetupFault(`--option ${option} does not go with ${error.detail.with}.`);
    if (cause === 'player-count')
      throw new SetupFault(`--option ${option} needs a number of bots among ${offered}.`);
    if (cause === 'out-of-range')
      throw new SetupFault(`--option ${option} must be a whole number from ${min} to ${max}.`);
    throw error;
  }
}

function line({ bot, winRate, winRateInterval, meanRoundScore, meanRoundScoreInterval }: Standing): string {
  const range = (mean: number, [low, high]: Interval, scale: number, digits: number): string =>
    `${(mean * scale).toFixed(digits)} (${(low * scale).toFixed(digits)} to ${(high * scale).toFixed(digits)})`;
  return (
    bot.padEnd(8) +
    range(winRate, winRateInterval, 100, 1).padEnd(26) +
    range(meanRoundScore, meanRoundScoreInterval, 1, 2)
  );
}

export async function arena(flags: ArenaFlags): Promise<void> {
  const { bots = 'hard,normal', matches: count = '200', seed = '1' } = flags;
  const game = await catalogue.load(flags.game ?? '');
  if (!game)
    throw new SetupFault(`--game must be one of ${catalogue.entries.map(({ id }) => id).join(', ')}.`);
  const players = bots.split(',').map(readContender);
  const { min, max } = game.seats;
  if (players.length < min || players.length > max)
    throw new SetupFault(`${game.id} takes ${min} to ${max} bots.`);
  if (!/^[1-9]\d{0,6}$/.test(count))
    throw new SetupFault('--matches must be a whole number from 1 to 9999999.');
  const matches = Number(count);
  const options = optionsOf(game, flags, players.length);

  const fixture = { game, bot: await game.loadBot(), players, options, seed };
  const played: Share[][] = [];
  for (let done = 1; done <= matches; done++) {
    played.push(arenaMatch(fixture, done - 1));
    if (process.stderr.isTTY)
      process.stderr.write(done < matches ? `\r${done} of ${matches} matches` : '\r\x1b[K');
    else if (done % Math.ceil(matches / PROGRESS_STEPS) === 0) console.error(`${done} of ${matches} matches`);
  }

  const table = standings(players, played);
  if (flags.json)
    return console.log(JSON.stringify({ game: game.id, options, matches, seed, bots: table }, null, 2));
  console.log(`${game.id}, ${matches} matches, seed ${seed}, seats rotated. In brackets, 95% intervals.\n`);
  console.log(['bot'.padEnd(8) + 'wins, %'.padEnd(26) + 'mean round score', ...table.map(line)].join('\n'));
}
