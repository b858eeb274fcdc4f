export const ACCENT = '#3b4358';

/** Each colour with its shape, on a grid of 100, and lettering that reads on it whether lit or shaded. */
export const SUITS = {
  R: { fill: '#d02c39', shade: '#7d2630', ink: '#fff', shape: 'M50 6a44 44 0 110 88 44 44 0 010-88z' },
  Y: {
    fill: '#f9c932',
    shade: '#a88c3a',
    ink: '#1b2430',
    shape: 'M50 0l15 32 35 5-25 25 6 35-31-17-31 17 6-35L0 37l35-5z',
  },
  G: { fill: '#17823f', shade: '#1b5234', ink: '#fff', shape: 'M50 4l49 86H1z' },
  B: { fill: '#1f66d1', shade: '#22437a', ink: '#fff', shape: 'M10 10h80v80H10z' },
} as const;
