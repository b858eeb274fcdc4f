import { seededRng } from '@facedown/engine';
import { expect, test } from 'vitest';
import { frame } from './framing.ts';

const ROUNDING = 0.01;

const isWithin = (inner, outer) =>
  inner.x >= outer.x - ROUNDING &&
  inner.y >= outer.y - ROUNDING &&
  inner.x + inner.width <= outer.x + outer.width + ROUNDING &&
  inner.y + inner.height <= outer.y + outer.height + ROUNDING;

test('at any size, with any keyboard, the cards and the prompt are in view and clear of the chat', () => {
  const rng = seededRng('framing');
  for (let run = 0; run < 2000; run++) {
    const page = rng.int(2)
      ? { width: 320 + rng.int(500), height: 480 + rng.int(700) }
      : { width: 568 + rng.int(600), height: 280 + rng.int(500) };
    const keyboard = rng.int(2) * Math.round((page.height * (30 + rng.int(35))) / 100);
    const visible = { x: 0, y: rng.int(keyboard + 1), width: page.width, height: page.height - keyboard };
    const board = { width: page.width, height: page.height - 48 };
    const [x, y] = [rng.int(board.width - 100), rng.int(board.height - 100)];
    const wanted = {
      x,
      y,
      width: 50 + rng.int(board.width - x - 50),
      height: 50 + rng.int(board.height - y - 50),
    };
    const scene = { visible, page, board, wanted, textScale: rng.int(2) ? 1 : 1.25 };

    const { panel, isBeside, board: moved } = frame(scene);
    const shown = {
      x: moved.x + x * moved.scale,
      y: moved.y + y * moved.scale,
      width: wanted.width * moved.scale,
      height: wanted.height * moved.scale,
    };
    const free = isBeside ? { ...visible, width: panel.x } : { ...visible, height: panel.y - visible.y };
    expect(moved.scale > 0 && isWithin(panel, visible) && isWithin(shown, free), JSON.stringify(scene)).toBe(
      true,
    );
  }
});

test('on a usual phone the cards keep their size, and only a keyboard makes the chat compact', () => {
  const page = { width: 390, height: 664 };
  const scene = {
    page,
    board: { width: 390, height: 616 },
    wanted: { x: 40, y: 320, width: 310, height: 240 },
    textScale: 1,
  };
  const at = (height) => frame({ ...scene, visible: { x: 0, y: 0, width: 390, height } });
  expect(at(664)).toMatchObject({ isCompact: false, board: { scale: 1 } });
  expect(at(350)).toMatchObject({ isCompact: true, board: { scale: 1 } });
});
