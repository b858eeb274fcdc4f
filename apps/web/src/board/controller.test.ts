import { apply, begin, chanceOf, hashText, Refusal, resolveOptions } from '@facedown/engine';
import { golf6 } from '@facedown/games/golf';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { uis } from '../games/golf/ui.tsx';
import { DOUBLE_TAP_MS } from '../shared/browser/doubleTap.ts';
import { locale } from '../shared/words/locale.ts';
import { Controller } from './controller.ts';
import { frameOf, occupantsFor } from './testing/moments.ts';

const flip = (slot: number) => [{ move: { type: 'flip', slot } }, { id: `card-${slot}` }] as const;

function seated({ large = false, confirming = false, paused = false, submit = vi.fn(async () => {}) } = {}) {
  const position = begin(golf6, resolveOptions(golf6.options, {}, 2), 2, chanceOf(hashText('controller')));
  const config = {
    game: golf6,
    occupants: occupantsFor(2),
    large,
    confirming,
    live: !paused,
    paused,
    submit,
  };
  return {
    submit,
    controller: new Controller(uis.golf6, frameOf(golf6, position, position.waiting[0]), config),
  };
}

beforeEach(() => {
  locale.value = 'en';
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test('a move that the rules refuse is worded and never sent', () => {
  const { controller, submit } = seated();
  controller.act({ move: { type: 'draw', from: 'stock' } }, { id: 'stock' });
  expect(controller.notice.value?.text).toBe('First turn up your opening cards.');
  expect(submit).not.toHaveBeenCalled();
});

test('a refusal from the server is worded, whatever its code', async () => {
  const { controller } = seated({ submit: vi.fn(() => Promise.reject(new Refusal('constructor'))) });
  controller.act(...flip(0));
  await vi.advanceTimersByTimeAsync(0);
  expect(controller.notice.value?.text).toBe('That move did not go through. Try again.');
  expect(controller.sending.value).toBeUndefined();
});

test('a paused table says so', () => {
  const { controller } = seated({ paused: true });
  controller.act(...flip(0));
  expect(controller.notice.value?.text).toBe('The game is paused.');
});

test('a double tap makes one move, even if something else has come under the finger', async () => {
  const { controller, submit } = seated();
  controller.notePointer({ x: 50, y: 50 }, performance.now());
  controller.act(...flip(0));
  await vi.advanceTimersByTimeAsync(150);
  controller.notePointer({ x: 50, y: 50 }, performance.now());
  controller.act(...flip(1));
  expect(submit).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(DOUBLE_TAP_MS);
  controller.act(...flip(1));
  expect(submit).toHaveBeenCalledTimes(2);
});

test('quick taps in two places are both meant', async () => {
  const { controller, submit } = seated();
  controller.notePointer({ x: 50, y: 50 }, performance.now());
  controller.act(...flip(0));
  await vi.advanceTimersByTimeAsync(150);
  controller.notePointer({ x: 120, y: 50 }, performance.now());
  controller.act(...flip(1));
  expect(submit).toHaveBeenCalledTimes(2);
});

test('a double Enter makes one move though the focus has moved, unless the player moved it', async () => {
  const { controller, submit } = seated();
  const enter = async (slot) => {
    controller.noteKey('Enter', performance.now());
    controller.act(...flip(slot));
    await vi.advanceTimersByTimeAsync(100);
  };
  await enter(0);
  await enter(1);
  expect(submit).toHaveBeenCalledTimes(1);
  controller.noteKey('ArrowRight', performance.now());
  await enter(1);
  expect(submit).toHaveBeenCalledTimes(2);
});

test('with “Confirm moves” a move is named and waits, and the last choice counts', () => {
  const { controller, submit } = seated({ confirming: true });
  controller.act(...flip(0));
  controller.act(...flip(4));
  expect(submit).not.toHaveBeenCalled();
  expect(controller.question).toEqual({ line: 'Turn up your card in row 2, column 2?' });
  controller.confirm();
  expect(submit.mock.calls).toEqual([[{ type: 'flip', slot: 4 }]]);
});

test('large mode alone asks for no confirmation', () => {
  const { controller, submit } = seated({ large: true });
  controller.act(...flip(0));
  expect(submit).toHaveBeenCalledTimes(1);
});

test('a double tap makes one move, however late its second half is handled', async () => {
  const { controller, submit } = seated();
  const made = performance.now();
  controller.notePointer({ x: 50, y: 50 }, made);
  controller.act(...flip(0));
  await vi.advanceTimersByTimeAsync(3000);
  controller.notePointer({ x: 50, y: 50 }, made + 150);
  controller.act(...flip(1));
  expect(submit).toHaveBeenCalledTimes(1);
});

test('a tap repeated before the first one’s effect could be seen makes no second move', async () => {
  const { controller, submit } = seated({
    submit: vi.fn(() => new Promise((done) => setTimeout(done, 900))),
  });
  const tap = (slot) => {
    controller.notePointer({ x: 50, y: 50 }, performance.now());
    return controller.act(...flip(slot));
  };
  tap(0);
  controller.noteDrawn();
  await vi.advanceTimersByTimeAsync(900);
  controller.noteDrawn();
  await vi.advanceTimersByTimeAsync(100);
  tap(1);
  expect(submit).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(DOUBLE_TAP_MS);
  controller.noteDrawn();
  tap(1);
  expect(submit).toHaveBeenCalledTimes(2);
});

/** A match in which the viewer's moves wait until the test answers them. */
function awaitingAnswers(options) {
  const chance = chanceOf(hashText('early'));
  let position = begin(golf6, resolveOptions(golf6.options, options, 2), 2, chance);
  const [seat] = position.waiting;
  const sent = [];
  const submit = (move) => new Promise((resolve, reject) => sent.push({ move, resolve, reject }));
  const config = { game: golf6, occupants: occupantsFor(2), live: true, submit };
  const controller = new Controller(uis.golf6, frameOf(golf6, position, seat), config);
  function step(by, move) {
    position = apply(golf6, position, { by: 'person', seat: by, move }, chance);
    controller.receive(frameOf(golf6, position, seat));
  }
  return { controller, seat, sent, step };
}

test.for(['stale', 'not-saved', 'paused', 'seat-lost'])(
  'a move shows through another seat’s step and a second tap, until it is refused as %s',
  async (code) => {
    const { controller, seat, sent, step } = awaitingAnswers({ flipWhen: 'together' });
    controller.act(...flip(0));
    const early = controller.early.value;
    expect(early).toEqual([{ from: `card-${seat}-0`, turns: true }]);
    step(1 - seat, { type: 'flip', slot: 0 });
    await vi.advanceTimersByTimeAsync(2 * DOUBLE_TAP_MS);
    controller.act(...flip(1));
    expect(controller.early.value).toBe(early);
    expect(sent).toHaveLength(1);
    sent[0].reject(new Refusal(code));
    await vi.advanceTimersByTimeAsync(0);
    expect(controller.early.value).toBeUndefined();
    expect(controller.notice.value?.tone).toBe('refusal');
  },
);

test('a discard dragged into the grid waits there through both of its moves', async () => {
  const { controller, seat, sent, step } = awaitingAnswers({});
  for (const slot of [0, 1]) step(seat, { type: 'flip', slot });
  const [move, followUp] = [
    { type: 'draw', from: 'discard' },
    { type: 'swap', slot: 4 },
  ];
  const to = `card-${seat}-4`;
  controller.act({ move, followUp }, { id: to, dragged: true });
  expect(controller.early.value).toEqual([{ from: 'discard', to }]);
  step(seat, move);
  expect(controller.early.value[0]).toEqual({ from: 'held', to });
  sent[0].resolve();
  await vi.advanceTimersByTimeAsync(0);
  expect(sent[1].move).toBe(followUp);
  step(seat, followUp);
  expect(controller.early.value).toBeUndefined();
});
