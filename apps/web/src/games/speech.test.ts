import { beforeEach, describe, expect, test } from 'vitest';
import { locale } from '../shared/words/locale.ts';
import { ROUTINES, SKRU, THWART } from './testMatches.ts';

beforeEach(() => void (locale.value = 'en'));

describe('a screen reader hears', () => {
  const listed = (text) => /Your cards: (.*)\.$/.exec(text)?.[1].split(', ').length;

  test.for([
    ['contract', THWART, /Your contract: (a|2) (set|run)/, 13],
    ['routine', ROUTINES, /Your routine: lay only \w/, 9],
  ])(
    'its %s and cards at the deal and on arriving, and a spectator neither',
    ([, { spokenAt }, secret, cards]) => {
      for (const text of [spokenAt(0, 1), spokenAt(0, 1, { heard: false })]) {
        expect(text).toMatch(secret);
        expect(listed(text)).toBe(cards);
      }
      expect([spokenAt(0, undefined), spokenAt(1, 1)].join()).not.toMatch(/Your (cards|contract|routine):/);
    },
  );

  test('the opening look of Skru', () => {
    expect(SKRU.spokenAt(0, 1)).toMatch(/Centre card: .*your card 3: .*your card 4: /);
  });

  test('each group of a lay-down, card by card', () => {
    const groups = THWART.spokenAt(THWART.stepOf('laidDown')).match(/Group \d: [^.]*/g);
    const sizes = THWART.eventOf('laidDown').groups.map(({ length }) => length);
    expect(groups.map((group) => group.split(', ').length)).toEqual(sizes);
  });

  test('which group a card was added to', () => {
    expect(THWART.spokenAt(THWART.stepOf('added'))).toMatch(
      /added the [\w ]+ to (\w+’s|their own) (set of|run in) \w+\./,
    );
  });
});

test('speech, news, endings and warnings have their words in Arabic', () => {
  locale.value = 'ar';
  const { ui, tableAt, stepOf, spokenAt } = THWART;
  const lines = [
    ...[0, stepOf('laidDown'), stepOf('added')].map((step) => spokenAt(step, 0)),
    ui.ending(tableAt(-1, 0)),
    ui.warning({ contracts: '', hands: 12 }, 8),
    ROUTINES.spokenAt(0, 0),
    ROUTINES.ui.news(ROUTINES.tableAt(ROUTINES.stepOf('guessed'), 0)),
    SKRU.ui.news(SKRU.tableAt(SKRU.stepOf('missed'), 0)),
  ];
  expect(lines.filter((line) => !line || /[a-z]/i.test(line.replace(/Ada|Bo|Cy/g, '')))).toEqual([]);
});
