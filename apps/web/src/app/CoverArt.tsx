import type { Cover } from '../board/cover.ts';

/** A game's picture on its own colour. */
export function CoverArt({ cover }: { readonly cover: Cover }) {
  return (
    <span class="cover-art" style={{ '--accent': cover.accent }}>
      <cover.Picture />
    </span>
  );
}
