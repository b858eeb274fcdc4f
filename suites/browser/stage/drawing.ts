import { expect } from '@playwright/test';
import type { Performance } from '../driver/performance.ts';
import { paleness, stillness } from '../rig/sight.ts';

/** Plays a match of Golf, and looks at the screen to see its first card turn over. */
export async function playInSight(match: Performance, renderer: 'canvas' | 'webgl'): Promise<void> {
  const { seat, move, hands } = match.next;
  const { visitor } = hands;
  const card = visitor.piece(`card-${seat}-${'slot' in move && move.slot}`);
  await expect(visitor.canvas).toHaveAttribute('data-renderer', renderer);
  await stillness(visitor);
  expect(await paleness(card)).toBeLessThan(0.25);
  await match.advance();
  await stillness(visitor);
  expect(await paleness(card)).toBeGreaterThan(0.5);
  await match.finish();
}
