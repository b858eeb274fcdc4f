import { begin, chanceOf, hashText, Refusal, resolveOptions } from '@facedown/engine';
import { golf6 } from '@facedown/games/golf';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fronts } from '../games/golf/front.tsx';
import { locale } from '../words/locale.ts';
import { Controller, DOUBLE_TAP_MS } from './controller.ts';
import { frameOf, sittersFor } from './testing/moments.ts';

const flip = (slot: number) => [{ move: { type: 'flip', slot } }, { id: `card-${slot}`, label: '' }] as const;

function seated({ large = false, paused = false, submit = vi.fn(async () => {}) } = {}) {
  const position = begin(golf6, resolveOptions(golf6.options, {}, 2), 2, chanceOf(hashText('controller')));
  const wiring = { game: golf6, sitters: sittersFor(2), large, live: !paused, paused, submit };
  return {
    submit,
    controller: new Controller(fronts.golf6, frameOf(golf6, position, position.waiting[0]), wiring),
  };
}

beforeEach(() => {
  locale.value = 'en';
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test('a move that the rules refuse is worded and never sent', () => {
  const { controller, submit } = seated();
  controller.act({ move: { type: 'draw', from: 'stock' } }, { id: 'stock', label: '' });
  expect(controller.notice.value?.text).toBe('First turn up two of your own cards.');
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
  controller.point = { x: 50, y: 50 };
  controller.act(...flip(0));
  await vi.advanceTimersByTimeAsync(150);
  controller.act(...flip(1));
  expect(submit).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(DOUBLE_TAP_MS);
  controller.act(...flip(1));
  expect(submit).toHaveBeenCalledTimes(2);
});

test('quick taps in two places are both meant', async () => {
  const { controller, submit } = seated();
  controller.point = { x: 50, y: 50 };
  controller.act(...flip(0));
  await vi.advanceTimersByTimeAsync(150);
  controller.point = { x: 120, y: 50 };
  controller.act(...flip(1));
  expect(submit).toHaveBeenCalledTimes(2);
});

test('a double Enter makes one move though the focus has moved, unless the player moved it', async () => {
  const { controller, submit } = seated();
  const enter = async (slot) => {
    controller.noteKey('Enter');
    controller.act(...flip(slot));
    await vi.advanceTimersByTimeAsync(100);
  };
  await enter(0);
  await enter(1);
  expect(submit).toHaveBeenCalledTimes(1);
  controller.noteKey('ArrowRight');
  await enter(1);
  expect(submit).toHaveBeenCalledTimes(2);
});

test('in large mode a move waits for confirmation, and the last choice counts', () => {
  const { controller, submit } = seated({ large: true });
  controller.act(...flip(0));
  controller.act(...flip(4));
  expect(submit).not.toHaveBeenCalled();
  controller.confirm();
  expect(submit.mock.calls).toEqual([[{ type: 'flip', slot: 4 }]]);
});
