import type { GameListing } from '../../shared/listing.ts';
import { spoken } from '../../shared/words/locale.ts';
import { ACCENT, SCREW } from './emblem.ts';

function Picture() {
  return (
    <svg viewBox="0 0 120 80" aria-hidden="true" direction="ltr">
      {[-21, -7, 7, 21].map((angle, slot) => (
        <g key={angle} transform={`rotate(${angle} 60 150) translate(43 ${slot === 2 ? 7 : 15})`}>
          <rect x="-1" y="1.5" width="34" height="48" rx="4" fill="#0005" />
          <rect width="34" height="48" rx="4" fill="#fffcf3" />
          {slot === 2 ? (
            <text x="14" y="33" text-anchor="middle" font-size="28" font-weight="800" fill="#14696b">
              1
            </text>
          ) : (
            <>
              <rect x="2" y="2" width="30" height="44" rx="2.5" fill={slot === 3 ? '#1a7a42' : ACCENT} />
              <path d={SCREW} transform="translate(4 11) scale(.26)" fill="#ffe2a0" />
            </>
          )}
        </g>
      ))}
    </svg>
  );
}

export const listings: readonly GameListing[] = [
  {
    id: 'skru',
    accent: ACCENT,
    Picture,
    words: () => spoken('games').skru,
  },
];
