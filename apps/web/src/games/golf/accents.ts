export const ACCENTS = { golf6: '#2f6fd0', golf9: '#7a4fd0', 'golf-sudden': '#c4461c' } as const;

export type GolfId = keyof typeof ACCENTS;
