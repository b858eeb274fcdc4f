export const ACCENT = '#a8236b';

/** On a grid of 100. */
export const SCREW =
  'M20 22C20 8 32 2 45 1v11h10V1c13 1 25 7 25 21zM36 26h28v5l6 2-6 5-28 7-6-2 6-5zM36 49l28-7v5l6 2-6 5-28 7-6-2 6-5zM36 65l28-7v5l6 2-6 5-28 7-6-2 6-5zM38 81l25-7-13 26z';
