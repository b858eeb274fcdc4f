import { expect, test } from 'vitest';
import { readName } from './names.ts';

test.for([
  ['a zero-width space', 'Sam', 'Sa\u200bm'],
  ['a joiner between Latin letters', 'Sam', 'S\u200dam'],
  ['a soft hyphen and a word joiner', 'Sam', 'S\u00ada\u2060m'],
  ['a variation selector', 'Sam', 'Sam\ufe0f'],
  ['a Hangul filler', 'Sam', 'Sam\u3164'],
  ['a Hangul filler for a space', 'Sam Lee', 'Sam\u3164Lee'],
  ['an annotation mark', 'Sam', 'Sam\ufff9'],
  ['an empty notehead', 'Sam', 'Sam\u{1d159}'],
  ['a tag letter', 'Sam', 'Sam\u{e0061}'],
  ['a Cyrillic letter', 'Sam', 'S\u0430m'],
  ['Greek capitals', 'ANNA', '\u0391\u039d\u039d\u0391'],
  ['full-width letters', 'Sam', 'Ｓａｍ'],
  ['mathematical letters', 'Sam', '𝐒𝐚𝐦'],
  ['a capital I for an l', 'Ali', 'AIi'],
  ['a zero for an O', 'Omar', '0mar'],
  ['rn for m', 'Sam', 'Sarn'],
  ['a Persian kaf for an Arabic one', 'كمال', 'کمال'],
  ['a non-joiner after a letter that never joins', 'دارا', 'د\u200cارا'],
  ['a blank braille cell for a space', 'Al B', 'Al\u2800B'],
])('a name that differs only by %s is numbered', ([, taken, typed]) => {
  expect(readName(typed, [taken])).toMatch(/ 2$/);
  expect(readName(taken, [typed])).toBe(`${taken} 2`);
});

test.for([
  ['Persian, by a non-joiner', 'مهناز', 'مه\u200cناز'],
  ['Hindi, by a joiner', 'क्षमा', 'क्\u200dषमा'],
  ['Malayalam, by a joiner', 'അവന്', 'അവന്\u200d'],
  ['emoji, by joiners', '👨👩👧', '👨\u200d👩\u200d👧'],
  ['emoji, by a skin tone', '👍', '👍🏽'],
  ['flags, by their tags', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '🏴󠁧󠁢󠁷󠁬󠁳󠁿'],
  ['Spanish, by an accent', 'Jose', 'José'],
  ['Arabic, by a dot', 'حسن', 'حسين'],
])('names that look different (%s) are both kept as typed', ([, taken, typed]) => {
  expect([readName(typed, [taken]), readName(taken, [typed])]).toEqual([typed, taken]);
});

test('a name that is taken gets the first free number, within the limit', () => {
  expect(readName('ada', ['Ada', 'ADA 2'])).toBe('ada 3');
  expect(readName('Sam', ['Sam', 'S\u0430m 2'])).toBe('Sam 3');
  expect(readName('a'.repeat(20), ['a'.repeat(20)])).toBe(`${'a'.repeat(18)} 2`);
});
