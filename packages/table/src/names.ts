import unhomoglyph from 'unhomoglyph';
import { TABLE_LIMITS } from './limits.ts';
import { firstCharacters, oneLine } from './text.ts';

/** Arabic and Persian letters that never join the next one, so that a non-joiner after them shows nothing. */
const JOINS_BACK_ONLY = 'ءاأإآٱؤدذڈرزڑژوۆۇۈۋةۀے';
const VIRAMAS = '\u094D\u09CD\u0A4D\u0ACD\u0B4D\u0BCD\u0C4D\u0CCD\u0D4D\u0DCA';

/** The invisible characters that change how their neighbours are drawn, in the first group. Then all the others. */
const INVISIBLE = new RegExp(
  [
    `((?<=(?![${JOINS_BACK_ONLY}])(?=\\p{L})\\p{Script=Arabic}\\p{M}*)\\u200C(?=\\p{Script=Arabic})`,
    `(?<=${VIRAMAS.split('').join('|')})[\\u200C\\u200D]`,
    '(?<=\\p{Extended_Pictographic}[\\p{Emoji_Modifier}\\uFE0F]?)\\u200D(?=\\p{Extended_Pictographic})',
    '(?<=\\u{1F3F4}[\\u{E0061}-\\u{E007A}]*)[\\u{E0061}-\\u{E007A}])',
    '[\\p{Default_Ignorable_Code_Point}\\p{Cf}]',
  ].join('|'),
  'gu',
);

/** Unicode's skeleton (UTS #39), which is the same for texts that are easily confused. */
function skeleton(text: string): string {
  return unhomoglyph(text.normalize('NFKD')).normalize('NFD');
}

/** Characters that some fonts draw as a space and others as nothing. */
const BLANKS = /[\u115F\u1160\u2800\u3164\uFFA0\u{1D159}]/gu;

/** Several forms, since a capital and its small letter can resemble different things: `I` is like `l`, and `i` is not. */
function looksOf(name: string): string[] {
  const readings = new Set([name.replace(BLANKS, ''), name.replace(BLANKS, ' ')]);
  return [...readings].flatMap((reading) => {
    const visible = reading.replace(INVISIBLE, '$1').replace(/\s+/g, ' ').trim();
    return [visible.toLowerCase(), skeleton(visible).toLowerCase()].map((form) =>
      skeleton(form).toLowerCase(),
    );
  });
}

function isAmong(name: string, looks: readonly string[]): boolean {
  return looksOf(name).some((look) => looks.includes(look));
}

export function isTaken(name: string, taken: readonly string[]): boolean {
  return isAmong(name, taken.flatMap(looksOf));
}

/** The name as typed, tidied, with a number after it if someone at the table has one that looks the same. */
export function readName(typed: string, taken: readonly string[]): string {
  const name = oneLine(typed, 'name', TABLE_LIMITS.nameLength);
  const looks = taken.flatMap(looksOf);
  let unique = name;
  for (let number = 2; isAmong(unique, looks); number++) {
    const room = TABLE_LIMITS.nameLength - ` ${number}`.length;
    unique = `${firstCharacters(name, room).join('').trim()} ${number}`;
  }
  return unique;
}
