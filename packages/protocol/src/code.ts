export const CODE_DIGITS = 8;

/** The zeros of the Arabic, Persian, Devanagari and full-width digits. Each has its nine after it. */
const ZEROS = [0x660, 0x6f0, 0x966, 0xff10];

function westernDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  const zero = ZEROS.find((each) => point >= each && point <= each + 9);
  return zero === undefined ? digit : String(point - zero);
}

/** The table's code in what someone typed or pasted: digits of any keyboard, however spaced, or the whole link. */
export function readCode(typed: string): string | undefined {
  const text = String(typed).replace(/\p{Nd}/gu, westernDigit);
  const code = /\/t\/(\d+)/.exec(text)?.[1] ?? text.replace(/[\s\p{Pd}\p{Cf}._,\u2212]/gu, '');
  return code.length === CODE_DIGITS && /^\d+$/.test(code) ? code : undefined;
}

/** A code in two groups, to be read aloud. */
export function showCode(code: string): string {
  return `${code.slice(0, CODE_DIGITS / 2)} ${code.slice(CODE_DIGITS / 2)}`;
}
