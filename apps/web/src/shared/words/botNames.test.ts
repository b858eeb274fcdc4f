import { afterEach, expect, test } from 'vitest';
import { LANGUAGES } from '../testing/languages.ts';
import { botNames } from './botNames.ts';
import { locale } from './locale.ts';

afterEach(() => void (locale.value = 'en'));

test.each(LANGUAGES)('eight bots have short names of their own in %s', (tag) => {
  locale.value = tag;
  expect(botNames()).toHaveLength(8);
  expect([...new Set(botNames())].filter((name) => /^\p{L}{1,7}$/u.test(name))).toEqual(botNames());
});
