import { expect, test } from 'vitest';
import { matchLanguage } from './language.ts';

const OFFERED = ['en', 'ar', 'ar-EG', 'de', 'es', 'fr', 'pt-BR', 'zh-Hans'];

test.each([
  [['ar-EG'], 'ar-EG'],
  [['ar-SA', 'en'], 'ar'],
  [['AR-eg'], 'ar-EG'],
  [['ar'], 'ar'],
  [['pt'], 'pt-BR'],
  [['pt-PT', 'en'], 'pt-BR'],
  [['es-419', 'en'], 'es'],
  [['de-CH'], 'de'],
  [['ar-Arab-EG'], 'ar-EG'],
  [['sw', 'fr-CA', 'en'], 'fr'],
  [['zh'], 'zh-Hans'],
  [['zh-SG'], 'zh-Hans'],
  [['zh-TW'], 'zh-Hans'],
  [['zh-TW', 'zh', 'en'], 'zh-Hans'],
  [['zh-HK', 'en-GB'], 'en'],
  [['zh-CN'], 'zh-Hans'],
  [['zh-TW', 'fr-CA'], 'fr'],
  [[undefined, 7, '', 'not a tag', 'ar'], 'ar'],
  [['sw'], 'en'],
  [[], 'en'],
])('%j gets %s', (asked, tag) => {
  expect(matchLanguage(asked, OFFERED)).toBe(tag);
});
