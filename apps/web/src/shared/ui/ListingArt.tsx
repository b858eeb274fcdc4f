import type { GameListing } from '../listing.ts';

/** A game's picture on its own colour. */
export function ListingArt({ listing }: { readonly listing: GameListing }) {
  return (
    <span class="listing-art" style={{ '--accent': listing.accent }}>
      <listing.Picture />
    </span>
  );
}
