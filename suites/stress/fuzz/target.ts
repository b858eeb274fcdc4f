import { Refusal, type Rng } from '@facedown/engine';

/** Makes up one input and tries it. Returns how it was answered, and throws if that is not good enough. */
export type Target = (rng: Rng) => string | Promise<string>;

/** The outcome of `use`, or the code of its refusal. Any other error is thrown on, with the input. */
export function outcomeOf<Input>(input: Input, use: (input: Input) => string): string {
  try {
    return use(input);
  } catch (cause) {
    if (cause instanceof Refusal) return String(cause.detail.cause ?? cause.code);
    throw new Error(`The input was ${JSON.stringify(input)}`, { cause });
  }
}
