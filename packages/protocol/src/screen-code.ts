/** No vowels, so a code spells nothing, and no digits, so it is never taken for a table's. */
export const SCREEN_CODE = { letters: 'BCDFGHJKLMNPQRSTVWXZ', length: 6 } as const;

const { letters, length } = SCREEN_CODE;
const HALF = `[${letters}]{${length / 2}}`;
const WHOLE = new RegExp(`^${HALF}${HALF}$`);
const AMONG_WORDS = new RegExp(`(?<![\\p{L}\\d])(${HALF})[ \\p{Pd}]*(${HALF})(?![\\p{L}\\d])`, 'gu');

/** A television's code in what someone typed or pasted: its letters in any case and spacing, its link, or a message with either. */
export function readScreenCode(typed: string): string | undefined {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    // Chinese puts no space between its words and a code.
    .replace(/\p{sc=Han}+/gu, ' ')
    .toUpperCase();
  const bare = (/\/PAIR\/([A-Z]+)/.exec(text)?.[1] ?? text).replace(/[^\p{L}\p{N}]/gu, '');
  if (WHOLE.test(bare)) return bare;
  const found = [...text.replace(/\S*\/\S*/g, '').matchAll(AMONG_WORDS)].map(([, a, b]) => `${a}${b}`);
  return new Set(found).size === 1 ? found[0] : undefined;
}

/** In two groups, to be read across a room. */
export function showScreenCode(code: string): string {
  return `${code.slice(0, length / 2)} ${code.slice(length / 2)}`;
}
