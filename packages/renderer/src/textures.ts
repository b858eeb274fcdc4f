import { ImageSource, Texture } from 'pixi.js';
import type { Art, Size } from './scene.ts';

/** The textures whose art could not be painted to the end. */
const spoilt = new WeakSet<Texture>();

export function isSpoilt(texture: Texture): boolean {
  return spoilt.has(texture);
}

/** Paints each art once for each size, and forgets it when the table no longer shows it. */
export class Textures {
  density = 1;
  readonly #kept = new Map<string, Texture>();
  #edition = 0;

  get count(): number {
    return this.#kept.size;
  }

  of(art: Art, size: Size): Texture {
    const width = Math.max(1, Math.round(size.width) || 1);
    const height = Math.max(1, Math.round(size.height) || 1);
    const density = art.soft ? 1 : this.density;
    const key = `${art.key} ${width} ${height} ${density} ${this.#edition}`;
    const texture = this.#kept.get(key) ?? paint(art, { width, height }, density);
    this.#kept.set(key, texture);
    return texture;
  }

  /** Has everything painted afresh, as when a font has arrived. */
  expire(): void {
    this.#edition += 1;
  }

  keepOnly(used: ReadonlySet<Texture>): void {
    for (const [key, texture] of this.#kept) {
      if (used.has(texture)) continue;
      const canvas = texture.source.resource as HTMLCanvasElement;
      texture.destroy(true);
      // Safari counts a canvas against its limit until it is collected, unless it is emptied.
      canvas.width = 0;
      this.#kept.delete(key);
    }
  }
}

function paint(art: Art, size: Size, density: number): Texture {
  const bleed = art.bleed ?? 0;
  const [width, height] = [size.width + 2 * bleed, size.height + 2 * bleed];
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * density);
  canvas.height = Math.ceil(height * density);
  const texture = new Texture({ source: new ImageSource({ resource: canvas }) });
  try {
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('The browser has no memory left for a canvas.');
    pen.scale(canvas.width / width, canvas.height / height);
    pen.translate(bleed, bleed);
    art.paint(pen, size);
  } catch (error) {
    spoilt.add(texture);
    reportError(error);
  }
  return texture;
}
