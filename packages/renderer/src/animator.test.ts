import { afterEach, beforeEach, expect, test, vi } from 'vitest';

// Pixi reads `navigator` as it loads, and Node 20 has none.
vi.stubGlobal('navigator', { userAgent: '' });
const { Animator } = await import('./animator.ts');
vi.unstubAllGlobals();

const art = (key) => ({ key, paint() {} });
const card = (id, x, face) => ({ id, x, y: 0, width: 50, height: 70, face, art: art(face) });
const sceneOf = (...pieces) => ({ width: 400, height: 100, pieces });
const BEFORE = sceneOf(card('own', 0, '?'), card('pile', 300, '7'));
const AFTER = sceneOf(card('pile', 300, 'K'));
const EARLY = [{ from: 'own', to: 'pile' }];
const THROWN = [{ from: 'own', to: 'pile' }];

function thrownEarly(pace = 1) {
  const animator = new Animator();
  animator.show(BEFORE, { pace: 0 });
  animator.show(BEFORE, { early: EARLY, pace });
  return animator;
}

/** What is in sight, with the cards in the air first. */
function inSight(animator) {
  return animator.sprites
    .filter(({ node }) => node.visible)
    .toSorted((a, b) => b.flying - a.flying)
    .map(({ place, turn, reverse, piece }) => ({
      x: place.x,
      shows: (turn < 0.5 ? reverse : piece.art).key,
    }));
}

/** The topmost card in each frame. */
function watch(animator, ms) {
  return Array.from({ length: ms / 10 }, () => {
    vi.advanceTimersByTime(10);
    animator.advance();
    return inSight(animator)[0];
  });
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('an early motion has moved in its first frame, and then waits without drawing', () => {
  const animator = thrownEarly();
  animator.advance();
  expect(inSight(animator)[0].x).toBeGreaterThan(10);
  watch(animator, 400);
  expect(animator.moving).toBe(false);
  expect(inSight(animator)).toEqual([
    { x: 300, shows: '?' },
    { x: 300, shows: '7' },
  ]);
});

test.for([0, 20, 150, 300, 620, 5000])(
  'with an answer after %i ms, a card flies once and turns once',
  (ms) => {
    const animator = thrownEarly();
    const frames = watch(animator, ms);
    expect(frames.filter(({ shows }) => shows !== '?')).toEqual([]);
    animator.show(AFTER, { motions: THROWN, pace: 1 });
    frames.push(...watch(animator, 400));
    const steps = frames.slice(1).map(({ x }, index) => x - frames[index].x);
    expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...steps)).toBeLessThan(15);
    expect(frames.map(({ shows }) => shows).join('')).toMatch(/^\?+K+$/);
    expect(inSight(animator)).toEqual([{ x: 300, shows: 'K' }]);
  },
);

test('a refused card glides back to its place', () => {
  const animator = thrownEarly();
  watch(animator, 600);
  animator.show(BEFORE, { pace: 1 });
  const places = watch(animator, 400).map(({ x }) => x);
  expect(places).toEqual(places.toSorted((a, b) => b - a));
  expect(new Set(places).size).toBeGreaterThan(20);
  expect(inSight(animator)).toEqual([
    { x: 0, shows: '?' },
    { x: 300, shows: '7' },
  ]);
});

test('another player’s step neither hurries a card nor takes it back, and it follows its target', () => {
  const animator = thrownEarly();
  const { x } = watch(animator, 100).at(-1);
  const scene = sceneOf(card('own', 0, '?'), card('pile', 320, '7'), card('theirs', 200, '2'));
  animator.show(scene, { motions: [{ from: 'pile', to: 'theirs' }], early: EARLY, pace: 1 });
  expect(inSight(animator)).toContainEqual({ x, shows: '?' });
  watch(animator, 600);
  expect(inSight(animator).filter(({ shows }) => shows === '?')).toEqual([{ x: 320, shows: '?' }]);
});

test('with reduced motion a card jumps there and back', () => {
  const animator = thrownEarly(0);
  expect([animator.moving, inSight(animator)[0]]).toEqual([false, { x: 300, shows: '?' }]);
  animator.show(BEFORE, { pace: 0 });
  expect([animator.moving, ...inSight(animator).map(({ x }) => x)]).toEqual([false, 0, 300]);
});
