import { createContext, type ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { ClothColours } from '../../board/art/cloth.ts';
import { useSize } from '../../board/hooks.ts';
import { spoken } from '../../shared/words/locale.ts';
import './television.css';

/** Everything is laid out at this size, and then scaled as one picture. */
const DESIGN = { width: 1920, height: 1080 };
const PLAIN_CLOTH: ClothColours = ['#176b70', '#124f58', '#0a2f39'];

/** The screen's CSS pixels for each of the design's. */
export const ScreenScale = createContext(1);

interface Props {
  readonly cloth?: ClothColours;
  readonly children: ComponentChildren;
}

/** The largest 16:9 picture that fits the window, on a cloth that fills it. */
export function Screen({ cloth = PLAIN_CLOTH, children }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const size = useSize(root);
  const scale = size && Math.min(size.width / DESIGN.width, size.height / DESIGN.height);
  const [lit, middle, edge] = cloth;
  return (
    <div
      ref={root}
      class="television"
      data-screen="television"
      style={{ '--lit': lit, '--middle': middle, '--edge-cloth': edge }}
    >
      {scale && (
        <main class="television-picture" style={{ transform: `translate(-50%, -50%) scale(${scale})` }}>
          <ScreenScale.Provider value={scale}>{children}</ScreenScale.Provider>
        </main>
      )}
    </div>
  );
}

/** Stands in for whatever has yet to arrive. */
export function Loading({ text = spoken('app').waiting }: { readonly text?: string }) {
  return <h1 class="television-loading">{text}</h1>;
}
