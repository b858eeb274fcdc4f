import { expect, test } from 'vitest';
import { readCode, showCode } from './code.ts';

test.for([
  '01234567',
  ' 0123 4567\n',
  '0123-4567',
  '0123 – 4567',
  '٠١٢٣ ٤٥٦٧',
  '۰۱۲۳۴۵۶۷',
  '０１２３　４５６７',
  '\u200f0123\u00a04567\u200e',
  'https://cards.example:8443/cards/t/01234567',
  'Join me at http://192.168.1.20:2567/t/01234567?x=1#seat=abc !',
  '０１２３－４５６７',
  '0123，4567',
  '0123。4567',
  '０１２３ー４５６７',
  '桌号是0123 4567，快来！',
  '快来ｈｔｔｐｓ：／／ｃａｒｄｓ．ｅｘａｍｐｌｅ／ｔ／０１２３４５６７。',
  '0123\u202f4567',
  'Code: 0123 4567',
  '"0123 4567"',
  '(01234567).',
  'الرمز: ٠١٢٣ ٤٥٦٧',
  'Table 0123-4567, at 8 on 2026-12-25',
  'Open http://192.168.1.20:2567/ and type 0123 4567',
  'https://cards.example/t/01234567)',
])('%j is read as a code', (typed) => {
  expect(readCode(typed)).toBe('01234567');
});

test.for([
  '',
  '0123456',
  '012345678',
  '0123456x',
  'http://a/t/012345678',
  'http://a/w/01234567',
  '0123 4567 8901',
  'Call 020 0123 4567',
  '0123 4567 or 7654 3210',
  'On 2026-12-25',
])('%j is not', (typed) => expect(readCode(typed)).toBeUndefined());

test('a code is shown in two groups', () => {
  expect(showCode('01234567')).toBe('0123 4567');
});
