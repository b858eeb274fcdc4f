export const ACCENT = '#0b7077';
