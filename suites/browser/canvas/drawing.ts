import { expect } from '@playwright/test';
import type { MatchDriver } from '../driver/match-driver.ts';
import { whiteShare, untilStill } from '../rig/screen.ts';

/** Plays a match of Golf, and looks at the screen to see its first card turn over. */
export async function playAndCheckPixels(match: MatchDriver, renderer: 'canvas' | 'webgl'): Promise<void> {
  const { seat, move, input } = match.next;
  const { visitor } = input;
  const card = visitor.piece(`card-${seat}-${'slot' in move && move.slot}`);
  await expect(visitor.canvas).toHaveAttribute('data-renderer', renderer);
  await untilStill(visitor);
  expect(await whiteShare(card)).toBeLessThan(0.25);
  await match.advance();
  await untilStill(visitor);
  expect(await whiteShare(card)).toBeGreaterThan(0.5);
  await match.finish();
}
