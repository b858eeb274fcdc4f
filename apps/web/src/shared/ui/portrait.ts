/** One filled path on a grid of 40. The same layers draw an avatar in SVG and on the canvas. */
export interface Layer {
  readonly path: string;
  readonly fill: string;
}

const INK = '#1b2430';
const CREAM = '#fffcf3';
const COLOURS = [
  '#f2785c',
  '#4fb0e8',
  '#f2b53c',
  '#a98af0',
  '#52c791',
  '#f288b8',
  '#48c9cf',
  '#b5c94c',
  '#e39a5f',
  '#8c9ff5',
  '#d67fe0',
];

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;
}

const FACE = disc(20, 22.5, 11);
const EYES = disc(15.5, 21.5, 1.7) + disc(24.5, 21.5, 1.7);
const NOSE = 'M17.8 25h4.4L20 28z';
const SMILE = 'M15.5 26h9q-4.5 6-9 0z';

/** Each creature has an outline of its own, so that colour is not the only way to tell people apart. */
const CREATURES: readonly (readonly [head: string, features: string])[] = [
  [`${FACE}M9.5 20L10 7l9 6zM21 13l9-6 .5 13z`, EYES + NOSE],
  [FACE + disc(11.5, 13, 4.5) + disc(28.5, 13, 4.5), EYES + disc(20, 26.5, 2.4)],
  [`${FACE}M13 16c-5-15 7-15 6-2zM21 14c-1-13 11-13 6 2z`, EYES + NOSE],
  [
    `M6 24a14 10 0 1 1 28 0a14 10 0 1 1-28 0z${disc(13, 15, 5)}${disc(27, 15, 5)}`,
    `${disc(13, 15, 2)}${disc(27, 15, 2)}M12 24h16q-8 8-16 0z`,
  ],
  ['M6 8l10 6h8l10-6-1 16-13 11L7 24z', EYES + disc(20, 30, 2)],
  [
    'M9 33V19a11 11 0 0 1 22 0v14l-4-3-3.5 4-3.5-4-3.5 4-3.5-4z',
    disc(15.5, 19, 2) + disc(24.5, 19, 2) + disc(20, 25, 1.8),
  ],
  ['M9 8l7 4h8l7-4v15a11 11 0 0 1-22 0z', disc(15, 20, 3) + disc(25, 20, 3) + NOSE],
  [`${FACE}M17 13l-3-7 5 3 2-5 2 5 4-2-3 6z`, EYES + SMILE],
];

const ROBOT = [
  `M9 13h22v19H9zM19 8h2v5h-2zM6 19h3v7H6zM31 19h3v7h-3z${disc(20, 7, 2.4)}`,
  'M13 18h4v5h-4zM23 18h4v5h-4zM15 26.5h10v2H15z',
] as const;

export function portrait(look: number, { bot }: { readonly bot: boolean }): readonly Layer[] {
  const [head, features] = bot ? ROBOT : (CREATURES[look % CREATURES.length] ?? ROBOT);
  return [
    { path: disc(20, 20, 20), fill: COLOURS[look % COLOURS.length] ?? CREAM },
    { path: head, fill: CREAM },
    { path: features, fill: INK },
  ];
}
