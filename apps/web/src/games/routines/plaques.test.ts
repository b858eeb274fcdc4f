import { expect, test } from 'vitest';
import { inTwoLines } from './plaques.ts';

test.each([
  ['only red cards now', 'only red', 'cards now'],
  ['red, then a black card', 'red,', 'then a black card'],
  ['先出红色，再出其他任何颜色', '先出红色，', '再出其他任何颜色'],
  ['颜色必须相同', '颜色', '必须相同'],
])('%s breaks after %s', (text, ...lines) => {
  expect(inTwoLines(text)).toEqual(lines);
});
