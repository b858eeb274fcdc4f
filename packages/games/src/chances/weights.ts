export const WEIGHTS: Readonly<Record<string, readonly number[]>> = {};
