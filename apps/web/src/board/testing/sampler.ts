import { hashText } from '@facedown/engine';
import type { Size } from '@facedown/renderer';
import { LANGUAGES } from '../../shared/testing/languages.ts';

/** A browser's viewport, and who is reading it. */
export interface Screen extends Size {
  readonly large: boolean;
  readonly language: string;
}

/** Multiplies the number of samples in every layout property. */
const EFFORT = Number(process.env.LAYOUT_EFFORT ?? 1);
const SEED = process.env.LAYOUT_SEED ?? 'layout';

/** The least of each range of sizes: upright and sideways, with small targets and with full ones. */
const CORNERS = [
  [320, 480],
  [568, 280],
  [360, 640],
  [640, 360],
] as const;
const LARGEST = { width: 3840, height: 2160 };

/** What a property chooses from. The same name always gives the same choices. */
export class Sampler {
  #state: number;

  constructor(name: string) {
    this.#state = Number.parseInt(hashText(`${SEED} ${name}`).slice(0, 7), 16) + 1;
  }

  /** From 0 up to 1. */
  next(): number {
    this.#state = (this.#state * 48271) % 2147483647;
    return this.#state / 2147483647;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.next() * items.length)] as Item;
  }

  /** Any size can come up, but small ones come most often, and each side is now and then at its very least. */
  screen(): Screen {
    const [width, height] = this.pick(CORNERS);
    const spread = this.pick([1, 3, 8]);
    const between = (least: number, most: number) =>
      Math.round(least * (most / least) ** (Math.max(0, this.next() * 1.15 - 0.15) ** spread));
    return {
      width: between(width, LARGEST.width),
      height: between(height, LARGEST.height),
      large: this.next() < 0.4,
      language: this.pick(LANGUAGES),
    };
  }
}

/** The first few faults that `check` finds in `count` samples. */
export function sampled(name: string, count: number, check: (sampler: Sampler) => string[]): string[] {
  const sampler = new Sampler(name);
  const faults: string[] = [];
  for (let sample = 0; sample < count * EFFORT && faults.length < 8; sample += 1)
    faults.push(...check(sampler).slice(0, 2));
  return faults;
}
