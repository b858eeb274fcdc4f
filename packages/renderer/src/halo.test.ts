import { expect, test } from 'vitest';
import { haloOf } from './halo.ts';

function luminance(colour: string): number {
  const [red, green, blue] = colour
    .match(/\w\w/g)
    .map((pair) => ((parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

function contrast(first: string, second: string): number {
  return Math.max(luminance(first) / luminance(second), luminance(second) / luminance(first));
}

test('a lit card of any colour has a line round it of 2 px and 3:1 contrast', () => {
  const card = { id: 'card', x: 0, y: 0, width: 44, height: 60, lit: true };
  const lines = [];
  const pen = new Proxy(
    {
      getTransform: () => ({ a: 1 }),
      stroke: () => lines.push({ colour: pen.strokeStyle, width: pen.lineWidth }),
    },
    { get: (own, name) => own[name] ?? (() => {}) },
  );
  haloOf(card).paint(pen, card);

  const bytes = ['00', '33', '66', '99', 'cc', 'ff'];
  const colours = bytes.flatMap((red) =>
    bytes.flatMap((green) => bytes.map((blue) => `#${red}${green}${blue}`)),
  );
  const isPlainOn = (under) => lines.some(({ colour, width }) => width >= 2 && contrast(colour, under) >= 3);
  expect(colours.filter((colour) => !isPlainOn(colour))).toEqual([]);
});
