function lettersBetween(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, place) => first + place));
}

/** All of the font that is shipped: our own words, and names from western Europe, the Arab world and Iran. */
export const LETTERS = {
  latin: `${lettersBetween(0x20, 0x7e)}${lettersBetween(0xc0, 0xff)}\u00a0\u202f¡¿ªº«·»Œœ–—‘’‚“”„…−`,
  arabic: `${lettersBetween(0x621, 0x63a)}${lettersBetween(0x640, 0x652)}${lettersBetween(0x660, 0x669)}،؛؟پچژڤکگی`,
};

const SHIPPED = new Set(LETTERS.latin + LETTERS.arabic);
/** The emoji variation selector does not count as a letter. */
const BEYOND_ASCII = /(?![a-zA-Z]|\ufe0f)[\p{L}\p{M}]/gu;

/** Such text is set wholly in the system's font: a word in two typefaces is ugly, and in Arabic it comes apart. */
export function outgrowsFont(text: string): boolean {
  return text.match(BEYOND_ASCII)?.some((letter) => !SHIPPED.has(letter)) ?? false;
}
