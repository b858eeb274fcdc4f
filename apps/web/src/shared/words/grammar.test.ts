import { expect, test } from 'vitest';
import { sentences } from './grammar.ts';

test.each([
  [['Bo is away.', 'A bot will play.'], 'Bo is away. A bot will play.'],
  [['轮到你了。', '请摸牌！', '快'], '轮到你了。请摸牌！快'],
  [[false, 'One.', '', undefined, 'Two.', false], 'One. Two.'],
  [[], ''],
])('the sentences %j are joined as %j', (parts, text) => {
  expect(sentences(...parts)).toBe(text);
});
