import { JOKER, type Kinds } from '@facedown/engine';
import { vi } from 'vitest';
import type { Spot } from '../front.ts';

/** Node has no canvas. This takes any call, and gives back something else that does. */
const INERT: object = new Proxy(function () {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : INERT),
  apply: () => INERT,
  construct: () => INERT,
});

/** The size in pixels of the largest rank or number that a card prints. A back has none, and a joker's index is a star. */
export function indexSizeOf<K extends Kinds>({ art, face, width, height }: Spot<K>): number | undefined {
  if (face === JOKER) return undefined;
  const sizes: number[] = [];
  const pen = {
    font: '',
    fillText(text: string) {
      if (/^([+−]?\d+|[AJQK])$/.test(text)) sizes.push(Number(/([\d.]+)px/.exec(pen.font)?.[1]));
    },
  };
  vi.stubGlobal('Path2D', INERT);
  const recorder = new Proxy<object>(pen, { get: (own, key) => Reflect.get(own, key) ?? INERT });
  art?.paint(recorder as CanvasRenderingContext2D, { width, height });
  vi.unstubAllGlobals();
  return sizes.length > 0 ? Math.max(...sizes) : undefined;
}
