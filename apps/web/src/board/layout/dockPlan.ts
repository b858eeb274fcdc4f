import type { Size } from '@facedown/renderer';
import { clamp, TARGET, type Surface } from './geometry.ts';

/** The prompt and the buttons. Its size is fixed, so that the cards never shift as the words change. */
export interface DockPlan {
  readonly shape: 'stacked' | 'row' | 'side';
  /** Its width at the side, otherwise its height. */
  readonly depth: number;
  /** Enlarges words and buttons on a tablet or a television. */
  readonly scale: number;
  /** What is left for the cards. */
  readonly stage: Surface;
}

const SMALL_TARGET = 32;

export function planDock(
  { width, height }: Size,
  { large, instructs = false }: { readonly large: boolean; readonly instructs?: boolean },
): DockPlan {
  // A screen of 360 x 640 either way up, less the page's bar.
  const target = Math.min(width, height) >= 360 && Math.max(width, height) >= 584 ? TARGET : SMALL_TARGET;
  if (height < 500 && width > height && width >= 490) {
    const depth = Math.round(clamp(160, width * 0.27, 184)) + (large ? 28 : 0);
    return { shape: 'side', depth, scale: 1, stage: { width: width - depth, height, target } };
  }
  const shape = width < 860 ? 'stacked' : 'row';
  const scale = clamp(1, Math.min(width / (shape === 'row' ? 1440 : 560), height / 720), 3);
  const extra = instructs ? (large ? 32 : 16) : 0;
  const depth = Math.round(scale * ((shape === 'row' ? 76 : large ? 128 : 108) + extra));
  return { shape, depth, scale, stage: { width, height: height - depth, target } };
}
