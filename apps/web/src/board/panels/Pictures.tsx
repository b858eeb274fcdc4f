import type { Art, Size } from '@facedown/renderer';
import { useEffect, useRef } from 'preact/hooks';
import { preferences } from '../../shared/stored/preferences.ts';
import { CARD_SHAPE } from '../layout/geometry.ts';
import './pictures.css';

/** Canvas art in the DOM. It is decoration: the text beside it must say the same. */
export function Picture({ art, width, height }: Size & { readonly art: Art }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const paint = () => {
      const pen = canvas.current?.getContext('2d');
      if (!pen) return;
      const density = Math.max(2, devicePixelRatio);
      pen.canvas.width = width * density;
      pen.canvas.height = height * density;
      pen.scale(density, density);
      art.paint(pen, { width, height });
    };
    paint();
    document.fonts.addEventListener('loadingdone', paint);
    return () => document.fonts.removeEventListener('loadingdone', paint);
  }, [art.key, width, height, preferences.large.value]);
  return (
    <canvas
      ref={canvas}
      class="picture"
      style={{ width: `${width}px`, height: `${height}px` }}
      aria-hidden="true"
    />
  );
}

interface CardsProps {
  readonly arts: readonly Art[];
  readonly width?: number;
  /** Without this, they make one row that wraps. */
  readonly columns?: number;
}

/** Small cards, left to right in every language. */
export function Cards({ arts, width = 26, columns }: CardsProps) {
  return (
    <span class="cards" dir="ltr" style={columns ? { width: `${columns * (width + 2) - 2}px` } : undefined}>
      {arts.map((art, place) => (
        <Picture key={place} art={art} width={width} height={Math.round(width * CARD_SHAPE)} />
      ))}
    </span>
  );
}
