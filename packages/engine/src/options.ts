import { Refusal, type Detail } from './refusal.ts';

export type OptionValue = string | number | boolean;
export type Options = Readonly<Record<string, OptionValue>>;

/** How the lobby offers an option. */
export type Control =
  | { readonly kind: 'choice'; readonly values: readonly OptionValue[] }
  | { readonly kind: 'range'; readonly min: number; readonly max: number }
  | { readonly kind: 'seat' }
  | { readonly kind: 'text'; readonly maxLength: number };

/** A value in its one stored form, or the facts of what is wrong with it, among them a `cause`. */
export type Reading<V> = { readonly value: V } | { readonly fault: Detail };

/** How an option depends on the others. Each function is given all of them. */
export interface Dependence<O extends Options = Options> {
  /** False where the others leave this option with no effect. Its value is still accepted, but the lobby hides it. */
  applies?(options: O): boolean;
  /** The name of another option, if its value and this one's make no sense together. */
  conflict?(options: O): string | undefined;
  /** The only numbers of players who can play, if this option's value limits them. */
  seatCounts?(options: O): readonly number[] | undefined;
}

export interface OptionSpec<V extends OptionValue = OptionValue> extends Dependence {
  readonly control: Control;
  /** For an option that was added after its rules version was released: how matches were played until then. */
  readonly inOlderRecords?: V;
  fallback(seatCount: number): V;
  read(input: unknown, seatCount: number): Reading<V>;
}

export type OptionSpecs<O extends Options = Options> = { readonly [Name in keyof O]: OptionSpec<O[Name]> };

/** One of a few values. The first is the default. */
export function choice<const V extends OptionValue>(first: V, ...others: V[]): OptionSpec<V> {
  const values = [first, ...others];
  return {
    control: { kind: 'choice', values },
    fallback: () => first,
    read: (input) =>
      values.includes(input as V)
        ? { value: input as V }
        : { fault: { cause: 'not-offered', offered: values.join(', ') } },
  };
}

export function toggle({ on }: { on: boolean }): OptionSpec<boolean> {
  return choice(on, !on);
}

export function range(
  min: number,
  max: number,
  usual: number | ((seatCount: number) => number),
): OptionSpec<number> {
  return {
    control: { kind: 'range', min, max },
    fallback: (seatCount) => (typeof usual === 'number' ? usual : usual(seatCount)),
    read: (input) =>
      typeof input === 'number' && Number.isInteger(input) && input >= min && input <= max
        ? { value: input }
        : { fault: { cause: 'out-of-range', min, max } },
  };
}

/** A seat that the host names, or by default one drawn at random. */
export function seatOrRandom(): OptionSpec<number | 'random'> {
  return {
    control: { kind: 'seat' },
    fallback: () => 'random',
    read: (input, seatCount) =>
      input === 'random' ? { value: input } : range(0, seatCount - 1, 0).read(input, seatCount),
  };
}

/** An option added to released rules. `before` is what a record without it means, whatever the default is now. */
export function added<V extends OptionValue>(
  spec: OptionSpec<V>,
  { before }: { before: NoInfer<V> },
): OptionSpec<V> {
  return { ...spec, inOlderRecords: before };
}

/** What a record stores. An added option is left out where its absence means the same, so older readers can open it. */
export function optionsToRecord(specs: OptionSpecs, options: Options): Options {
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => value !== specs[name]?.inOlderRecords),
  );
}

export function dependent<O extends Options, V extends OptionValue>(
  spec: OptionSpec<V>,
  dependence: Dependence<O>,
): OptionSpec<V> {
  return { ...spec, ...dependence };
}

/** Why a whole set of options cannot be played. Without `seatCount`, the number of players is not looked at. */
export function combinationFault(
  specs: OptionSpecs,
  options: Options,
  seatCount?: number,
): Detail | undefined {
  for (const [option, spec] of Object.entries(specs)) {
    const other = spec.conflict?.(options);
    if (other !== undefined) return { option, cause: 'conflicts', with: other };
    const counts = spec.seatCounts?.(options);
    if (counts && seatCount !== undefined && !counts.includes(seatCount)) {
      return { option, cause: 'player-count', offered: counts.join(', ') };
    }
  }
  return undefined;
}

export function defaultOptions<O extends Options>(specs: OptionSpecs<O>, seatCount: number): O {
  const defaults = Object.entries<OptionSpec>(specs).map(([option, spec]) => [
    option,
    spec.fallback(seatCount),
  ]);
  return Object.fromEntries(defaults) as O;
}

/** The options that someone set, checked and in their stored form. */
export function readOptions<O extends Options>(
  specs: OptionSpecs<O>,
  chosen: object,
  seatCount: number,
): Partial<O> {
  const entries = Object.entries(chosen).map(([option, input]) => {
    const spec = Object.hasOwn(specs, option) ? specs[option] : undefined;
    const reading = spec ? spec.read(input, seatCount) : { fault: { cause: 'unknown' } };
    if ('fault' in reading) throw new Refusal('bad-option', { option, ...reading.fault });
    return [option, reading.value];
  });
  return Object.fromEntries(entries) as Partial<O>;
}

/** Every option: what was set, and the default for the rest. Throws a `Refusal` unless they can be played. */
export function resolveOptions<O extends Options>(
  specs: OptionSpecs<O>,
  chosen: object,
  seatCount: number,
): O {
  const options = { ...defaultOptions(specs, seatCount), ...readOptions(specs, chosen, seatCount) };
  const fault = combinationFault(specs, options, seatCount);
  if (fault) throw new Refusal('bad-option', fault);
  return options;
}

/** A host's choices. Who will play is not known until the deal, so a value may suit any number of players. */
export function readChoices(
  {
    options,
    seats,
  }: { readonly options: OptionSpecs; readonly seats: { readonly min: number; readonly max: number } },
  chosen: object,
): Options {
  const each = Object.entries(chosen).map(([option, value]) => {
    const seatCount = options[option]?.control?.kind === 'seat' ? seats.max : seats.min;
    return readOptions(options, { [option]: value }, seatCount);
  });
  const choices = Object.assign({}, ...each) as Options;
  const fault = combinationFault(options, { ...defaultOptions(options, seats.min), ...choices });
  if (fault) throw new Refusal('bad-option', fault);
  return choices;
}
