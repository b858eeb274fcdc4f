export const CODE_DIGITS = 8;

/** The zeros of the Arabic, Persian, Devanagari and full-width digits. Each has its nine after it. */
const ZEROS = [0x660, 0x6f0, 0x966, 0xff10];

function westernDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  const zero = ZEROS.find((each) => point >= each && point <= each + 9);
  return zero === undefined ? digit : String(point - zero);
}

/** The same text, with the digits of any keyboard as 0 to 9. */
export function westernDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, westernDigit);
}

/** The one number in a message that is written as a code is. A date, a phone number or part of a link is not. */
function codeAmongWords(text: string): string | undefined {
  const numbers = text.replace(/\S*\/\S*/g, '').match(/\d+(?:(?: ?\p{Pd} ?|[ .])\d+)*/gu) ?? [];
  const codes = numbers.filter((each) => /^\d{4}\D*\d{4}$/.test(each)).map((each) => each.replace(/\D/g, ''));
  return new Set(codes).size === 1 ? codes[0] : undefined;
}

/** The table's code in what someone typed or pasted: its digits however spaced, a link, or a message with either. */
export function readCode(typed: string): string | undefined {
  const text = westernDigits(String(typed))
    // What a Chinese or Japanese input method makes of ASCII's letters and marks.
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/(?<=\d)[。、ー](?=\d)/g, '-')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Zs}\t]+/gu, ' ');
  const code = /\/t\/(\d+)/i.exec(text)?.[1] ?? text.replace(/[\s\p{Pd}._,\u2212]/gu, '');
  return code.length === CODE_DIGITS && /^\d+$/.test(code) ? code : codeAmongWords(text);
}

/** A code in two groups, to be read aloud. */
export function showCode(code: string): string {
  return `${code.slice(0, CODE_DIGITS / 2)} ${code.slice(CODE_DIGITS / 2)}`;
}
