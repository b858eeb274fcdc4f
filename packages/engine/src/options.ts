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

export interface OptionSpec<V extends OptionValue = OptionValue> {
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

/** Every option: what was set, and the default for the rest. */
export function resolveOptions<O extends Options>(
  specs: OptionSpecs<O>,
  chosen: object,
  seatCount: number,
): O {
  const defaults = Object.entries<OptionSpec>(specs).map(([option, spec]) => [
    option,
    spec.fallback(seatCount),
  ]);
  return { ...Object.fromEntries(defaults), ...readOptions(specs, chosen, seatCount) };
}
