export const ACCENTS = {
  golf6: '#2f6fd0',
  golf9: '#7a4fd0',
  'golf-sudden': '#c4461c',
  golf4: '#946200',
  golf8: '#1f2f9e',
} as const;

export type GolfId = keyof typeof ACCENTS;
