import { resolveOptions, type Game, type Options } from '@facedown/engine';

export interface Preset {
  readonly name: 'short' | 'full';
  /** What to store: the host's other choices are kept. */
  readonly chosen: Options;
  readonly minutes: number;
  readonly current: boolean;
}

/** Short and Full, or neither where they would be the same match. */
export function presetsOf(game: Game, chosen: Options, players: number): Preset[] {
  const usual = resolveOptions(game.options, {}, players);
  const lengths = Object.keys(game.short);
  if (lengths.every((name) => game.short[name] === usual[name])) return [];
  const full = Object.fromEntries(Object.entries(chosen).filter(([name]) => !lengths.includes(name)));
  const now = { ...usual, ...chosen };
  return (['short', 'full'] as const).map((name) => {
    const next = (name === 'short' ? { ...full, ...game.short } : full) as Options;
    const options = { ...usual, ...next };
    const current = lengths.every((length) => options[length] === now[length]);
    return { name, chosen: next, minutes: game.minutes(options, players), current };
  });
}
