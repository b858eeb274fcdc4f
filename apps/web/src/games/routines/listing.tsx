import type { GameListing } from '../../shared/listing.ts';
import { spoken } from '../../shared/words/locale.ts';
import { ACCENT, SUITS } from './suits.ts';

const FAN = [
  [SUITS.R, 3],
  [SUITS.G, 5],
  [SUITS.B, 8],
  [SUITS.Y, '?'],
] as const;

function Picture() {
  return (
    <svg viewBox="0 0 120 80" aria-hidden="true" direction="ltr">
      {FAN.map(([{ fill, ink, shape }, number], place) => (
        <g key={fill} transform={`rotate(${place * 14 - 21} 60 135) translate(43 12)`}>
          <rect x="-1" y="1.5" width="34" height="50" rx="4" fill="#0005" />
          <rect x="1" y="1" width="32" height="48" rx="3.5" fill={fill} stroke="#fffcf3" stroke-width="2" />
          <text x="12" y="22" text-anchor="middle" font-size="24" font-weight="800" fill={ink}>
            {number}
          </text>
          <path d={shape} transform="translate(6 29) scale(.15)" fill={ink} />
        </g>
      ))}
    </svg>
  );
}

export const listings: readonly GameListing[] = [
  {
    id: 'routines',
    accent: ACCENT,
    Picture,
    words: () => spoken('games').routines,
  },
];
