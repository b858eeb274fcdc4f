import { afterEach, expect, test, vi } from 'vitest';
import { locale } from '../../shared/words/locale.ts';
import { dayName, timeOfDay } from './days.ts';

const NOW = new Date(2027, 2, 29, 0, 5).getTime();
const on = (...parts) => new Date(...parts).getTime();

function read(language, ...languages) {
  locale.value = language;
  vi.stubGlobal('navigator', { languages });
}

afterEach(() => {
  locale.value = 'en';
  vi.unstubAllGlobals();
});

test.for([
  [on(2027, 2, 29, 0, 0), /^today$/],
  [on(2027, 2, 28, 23, 59), /^yesterday$/],
  [on(2027, 2, 28, 0, 0), /^yesterday$/],
  [on(2027, 2, 27, 23, 59), /^Saturday,? 27 March$/],
  [on(2026, 11, 31, 12, 0), /^Thursday,? 31 December 2026$/],
  [on(2027, 2, 30, 9, 0), /^Tuesday,? 30 March$/],
])('a day is named by the reader’s calendar: %i', ([time, name]) => {
  read('en', 'fr', 'en-GB');
  expect(dayName(time, NOW)).toMatch(name);
});

test('times follow the browser’s region, in Western digits', () => {
  const evening = on(2027, 2, 20, 19, 30);
  read('en', 'en-GB');
  expect(timeOfDay(evening)).toBe('19:30');
  read('en', 'en-US');
  expect(timeOfDay(evening)).toMatch(/^7:30\sPM$/);
  read('ar', 'ar-SA');
  expect([dayName(evening, NOW), timeOfDay(evening)].join(' ')).toMatch(/^السبت، 20 مارس 7:30/);
});
