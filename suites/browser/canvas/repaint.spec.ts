import { MATCH_SPECS } from '../driver/match-specs.ts';
import { expect, test } from '../driver/test.ts';
import { untilStill } from '../rig/screen.ts';

/** Runs in the page. It repeats the stage's drawing on a canvas that has no clip, and compares the two after each frame. */
function compareWithWhole(): void {
  const canvas = document.querySelector<HTMLCanvasElement>('.stage-canvas');
  const pen = canvas.getContext('2d');
  const whole = document.createElement('canvas').getContext('2d');
  const found = { frames: 0, partial: 0, differing: 0 };
  Object.assign(window, { found });
  for (const name of ['setTransform', 'clearRect', 'fillRect', 'drawImage']) {
    const draw = pen[name];
    pen[name] = (...given) => {
      const { width, height } = canvas;
      if (whole.canvas.width !== width || whole.canvas.height !== height)
        Object.assign(whole.canvas, { width, height });
      Object.assign(whole, { globalAlpha: pen.globalAlpha, fillStyle: pen.fillStyle });
      for (const each of [pen, whole]) draw.apply(each, given);
    };
  }
  const { rect } = pen;
  pen.rect = (x, y, width, height) => {
    if (width * height < (canvas.width * canvas.height) / 2) found.partial += 1;
    rect.call(pen, x, y, width, height);
  };
  new MutationObserver(() => {
    const [shown, wanted] = [pen, whole].map(
      (each) => new Uint32Array(each.getImageData(0, 0, canvas.width, canvas.height).data.buffer),
    );
    found.frames += 1;
    for (let pixel = 0; pixel < shown.length; pixel++) if (shown[pixel] !== wanted[pixel]) found.differing++;
  }).observe(canvas, { attributeFilter: ['data-frames'] });
}

const CASES = [
  { game: 'golf6', density: 2, moves: 5, tag: [] },
  { game: 'skru', density: 1, moves: 30, tag: '@full' },
  { game: 'thwart', density: 2.625, moves: 12, tag: '@full' },
  { game: 'routines', density: 1.5, moves: 12, tag: '@full' },
];

for (const { game, density, moves, tag } of CASES) {
  test(`in ${game}, each frame has the pixels of a whole repaint`, { tag }, async ({ startMatch }) => {
    const spec = MATCH_SPECS.find((each) => each.game === game);
    const traits = [{ motion: true, context: { deviceScaleFactor: density } }];
    const { match, visitors } = await startMatch(spec, { traits });
    const [ada] = visitors;
    await untilStill(ada);
    await ada.page.evaluate(compareWithWhole);
    while (match.step < Math.min(moves, match.plan.steps.length)) {
      await match.advance();
      await untilStill(ada);
    }
    await ada.page.setViewportSize({ width: 375, height: 601 });
    await untilStill(ada);

    const found = await ada.page.evaluate(() => window.found);
    expect(found.partial).toBeGreaterThan(0);
    expect(found.frames).toBeGreaterThan(moves);
    expect(found.differing).toBe(0);
  });
}
