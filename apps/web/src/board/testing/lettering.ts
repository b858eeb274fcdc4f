import type { Art, Size } from '@facedown/renderer';
import { isValidElement, type ComponentChildren } from 'preact';
import { preferences } from '../../shared/stored/preferences.ts';
import { Picture } from '../panels/Pictures.tsx';

export interface Painted extends Size {
  readonly art?: Art;
}

export interface Lettered {
  readonly text: string;
  /** In pixels. */
  readonly size: number;
}

/** Node has no canvas. This proxy accepts any call, and returns another such proxy. */
const INERT: object = new Proxy(function () {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : INERT),
  apply: () => INERT,
  construct: () => INERT,
});

/** Node has no fonts either. Letters are taken as narrow, so that no text is dropped for lack of room and goes unchecked. */
const LETTER_WIDTH = 0.3;

const known = new Map<string, Lettered[]>();

/** The text that an art paints. */
export function letteringOf({ art, width, height }: Painted, large = true): Lettered[] {
  const key = `${art?.key} ${width} ${height} ${large}`;
  const lettered = known.get(key) ?? [];
  // The cloth has no words, and takes longer to paint than all the rest.
  if (!art || known.has(key) || art.key.startsWith('cloth')) return lettered;
  const size = () => Number(/([\d.]+)px/.exec(pen.font)?.[1]);
  const pen = {
    font: '',
    measureText: (text: string) => ({ width: text.length * size() * LETTER_WIDTH }),
    // A canvas throws at a negative radius.
    roundRect: (...figures: number[]) => {
      if (figures.slice(2).some((figure) => !(figure >= 0)))
        throw new RangeError(`${key}: roundRect(${figures})`);
    },
    fillText: (text: string) => void (text && lettered.push({ text, size: size() })),
  };
  Object.assign(globalThis, { Path2D: INERT, document: INERT });
  const recorder = new Proxy<object>(pen, { get: (own, name) => Reflect.get(own, name) ?? INERT });
  preferences.large.value = large;
  try {
    art.paint(recorder as CanvasRenderingContext2D, { width, height });
  } finally {
    preferences.large.value = false;
    for (const name of ['Path2D', 'document']) Reflect.deleteProperty(globalThis, name);
  }
  if (known.size > 50_000) known.clear();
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
