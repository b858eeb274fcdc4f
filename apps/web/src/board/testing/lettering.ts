import type { Art, Size } from '@facedown/renderer';
import { isValidElement, type ComponentChildren } from 'preact';
import { vi } from 'vitest';
import { preferences } from '../../preferences.ts';
import { Picture } from '../Pictures.tsx';

export interface Painted extends Size {
  readonly art?: Art;
}

export interface Lettered {
  readonly text: string;
  /** In pixels. */
  readonly size: number;
}

/** Node has no canvas. This takes any call, and gives back something else that does. */
const INERT: object = new Proxy(function () {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : INERT),
  apply: () => INERT,
  construct: () => INERT,
});

/** Nor has it fonts. This is narrow, so that no text escapes notice by being left out for want of room. */
const LETTER_WIDTH = 0.3;

const known = new Map<string, Lettered[]>();

/** The text that an art paints in large mode. */
export function letteringOf({ art, width, height }: Painted): Lettered[] {
  const key = `${art?.key} ${width} ${height}`;
  const lettered = known.get(key) ?? [];
  if (!art || known.has(key)) return lettered;
  const size = () => Number(/([\d.]+)px/.exec(pen.font)?.[1]);
  const pen = {
    font: '',
    measureText: (text: string) => ({ width: text.length * size() * LETTER_WIDTH }),
    fillText: (text: string) => void (text && lettered.push({ text, size: size() })),
  };
  vi.stubGlobal('Path2D', INERT).stubGlobal('document', INERT);
  const recorder = new Proxy<object>(pen, { get: (own, name) => Reflect.get(own, name) ?? INERT });
  preferences.large.value = true;
  art.paint(recorder as CanvasRenderingContext2D, { width, height });
  preferences.large.value = false;
  vi.unstubAllGlobals();
  known.set(key, lettered);
  return lettered;
}

/** The canvas pictures in a part of a sheet. Its other components must use no hooks. */
export function picturesIn(node: ComponentChildren): Painted[] {
  if (Array.isArray(node)) return node.flatMap(picturesIn);
  if (!isValidElement(node)) return [];
  const { type, props } = node;
  if (type === Picture) return [props as unknown as Painted];
  return picturesIn(typeof type === 'string' ? props.children : Reflect.apply(type, undefined, [props]));
}
