import { expect, test } from 'vitest';
import { readScreenCode, showScreenCode } from './screen-code.ts';

test.for([
  'KTRBXM',
  showScreenCode('KTRBXM'),
  'ktrbxm',
  ' Ktr-bxm. ',
  'k t r b x m\r\n',
  'KTR\u00a0–\u00a0BXM',
  '“KTR BXM”',
  '\ufeff\u200fKTR BXM\u200e',
  'ＫＴＲ　ＢＸＭ',
  'the code is ktr bxm, thanks',
  '电视码是KTR BXM吧？',
  'ktr’bxm',
  'الرمز KTR BXM',
  'https://cards.example/bcdfgh/pair/KTRBXM',
  'Open cards.example/pair/ktrbxm).',
])('%j is read as the code', (typed) => {
  expect(readScreenCode(typed)).toBe('KTRBXM');
});

test.for([
  '',
  'KTRBX',
  'KTRBXMM',
  'KTRBXA',
  'KTR8XM',
  '1234 5678',
  'KTRBXM or BCDFGH',
  'https://x.example/w/KTRBXM',
])('%j is no code', (typed) => {
  expect(readScreenCode(typed)).toBeUndefined();
});
