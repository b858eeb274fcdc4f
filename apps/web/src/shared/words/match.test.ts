import { expect, test } from 'vitest';
import { matchLanguage } from './match.ts';

const OFFERED = ['en', 'ar', 'ar-EG', 'fr', 'pt-BR', 'zh-Hans'];

test.each([
  [['ar-EG'], 'ar-EG'],
  [['ar-SA', 'en'], 'ar'],
  [['AR-eg'], 'ar-EG'],
  [['ar'], 'ar'],
  [['pt'], 'pt-BR'],
  [['zh-CN'], 'zh-Hans'],
  [['zh-TW', 'fr-CA'], 'fr'],
  [[undefined, 7, '', 'not a tag', 'ar'], 'ar'],
  [['sw'], 'en'],
  [[], 'en'],
])('%j gets %s', (asked, tag) => {
  expect(matchLanguage(asked, OFFERED)).toBe(tag);
});
