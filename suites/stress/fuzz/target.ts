import type { Rng } from '@facedown/engine';

/** Makes up one input and tries it. Returns how it was answered, and throws if that is not good enough. */
export type Target = (rng: Rng) => string | Promise<string>;
