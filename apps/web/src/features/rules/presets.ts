import { defaultOptions, type Game, type Options } from '@facedown/engine';
import { applies, changedOptions } from '../../board/houseRules.ts';
import type { Choices } from './choices.ts';

type Chosen = Pick<Choices, 'game' | 'options' | 'seatCount' | 'chosen'>;

/** One tap's worth of options. */
export interface Preset {
  /** What to store. */
  readonly chosen: Options;
  /** The table already plays this way. */
  readonly current: boolean;
}

function only(options: Options, isWanted: (name: string) => boolean): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => isWanted(name)));
}

function isSeat(game: Game, name: string): boolean {
  return game.options[name]?.control.kind === 'seat';
}

function presetOf(now: Chosen, chosen: Options): Preset {
  const options = { ...defaultOptions(now.game.options, now.seatCount), ...chosen };
  const changed = [...changedOptions(now), ...changedOptions({ ...now, options })];
  return { chosen, current: changed.every((name) => options[name] === now.options[name]) };
}

/** Short and Full, which keep the other choices. Neither where they would be the same match. */
export function lengthsOf(
  now: Chosen,
): (Preset & { readonly name: 'short' | 'full'; readonly minutes: number })[] {
  const { game, seatCount } = now;
  const usual = defaultOptions(game.options, seatCount);
  if (!Object.keys(game.short).some((name) => applies(now, name) && game.short[name] !== usual[name]))
    return [];
  const full = only(now.chosen, (name) => !(name in game.short));
  return (['short', 'full'] as const).map((name) => {
    const chosen = (name === 'short' ? { ...full, ...game.short } : full) as Options;
    return { ...presetOf(now, chosen), name, minutes: game.minutes({ ...usual, ...chosen }, seatCount) };
  });
}

/** The usual game, or one of its presets. It keeps the length of the match, who deals first, and whatever was typed. */
export function namedPreset(now: Chosen, options: Partial<Options> = {}): Preset {
  const { game } = now;
  const isKept = (name: string) =>
    name in game.short || isSeat(game, name) || game.options[name]?.control.kind === 'text';
  const kept = only(now.chosen, isKept);
  return presetOf(now, { ...kept, ...options } as Options);
}

/** A saved rule set has its own length. It keeps who deals first. */
export function savedPreset(now: Chosen, options: Options): Preset {
  return presetOf(now, { ...only(now.chosen, (name) => isSeat(now.game, name)), ...options });
}

/** What a rule set keeps of a table's choices. A seat would mean someone else at another table. */
export function optionsToSave(now: Pick<Chosen, 'game' | 'chosen'>): Options {
  return only(now.chosen, (name) => !isSeat(now.game, name));
}
