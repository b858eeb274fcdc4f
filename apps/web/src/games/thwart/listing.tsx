import type { GameListing } from '../../shared/listing.ts';
import { spoken } from '../../shared/words/locale.ts';
import { ACCENT } from './accent.ts';

/** A run with a wild in it, and the sealed contract that asked for it. */
function Picture() {
  return (
    <svg viewBox="0 0 120 80" aria-hidden="true" direction="ltr">
      {['5', '6', '', '8'].map((rank, place) => (
        <g key={rank} transform={`translate(47 104) rotate(${place * 14 - 25}) translate(-15 -94)`}>
          <rect x="-1" y="1" width="31" height="44" rx="4" fill="#0005" />
          <rect width="30" height="43" rx="4" fill="#fffcf3" />
          <text x="10" y="17" text-anchor="middle" font-size="19" font-weight="800" fill="#c62634">
            {rank}
          </text>
          {rank ? (
            <path d="M10 21l4.5 6-4.5 6-4.5-6z" fill="#c62634" />
          ) : (
            <path d="M10 4l2 5h6l-5 4 2 6-5-4-5 4 2-6-5-4h6z" fill="#6d35b8" />
          )}
        </g>
      ))}
      <g transform="translate(64 38) rotate(6)">
        <rect y="2" width="50" height="34" rx="4" fill="#0005" />
        <rect width="50" height="34" rx="4" fill="#f8e7bd" />
        <path d="M2 3l23 17L48 3" fill="none" stroke="#b97d14" stroke-width="1.5" />
        <circle cx="25" cy="19" r="9" fill={ACCENT} />
        <path d="M23.5 19a3 3 0 113 0l1.5 5h-6z" fill="#ffe2a0" />
      </g>
    </svg>
  );
}

export const listings: readonly GameListing[] = [
  {
    id: 'thwart',
    accent: ACCENT,
    Picture,
    words: () => spoken('games').thwart,
  },
];
