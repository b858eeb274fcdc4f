export const ACCENT = '#b0245f';
