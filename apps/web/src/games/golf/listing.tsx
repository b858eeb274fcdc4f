import type { GameListing } from '../../shared/listing.ts';
import { spoken } from '../../shared/words/locale.ts';
import { ACCENTS, type GolfId } from './accents.ts';

/** A grid given as rows, in which a dot is a card face down. */
function Grid({ rows, accent }: { readonly rows: readonly string[]; readonly accent: string }) {
  const columns = rows[0]?.length ?? 0;
  const scale = rows.length > 2 ? 0.7 : Math.min(1, 3.4 / columns);
  return (
    <svg viewBox="0 0 120 80" aria-hidden="true" direction="ltr">
      <g
        transform={`translate(60 40) rotate(-6) scale(${scale}) translate(${2 - 14 * columns} ${-17.5 * rows.length})`}
      >
        {rows.flatMap((row, y) =>
          row.split('').map((rank, x) => (
            <g key={`${x}${y}`} transform={`translate(${x * 28} ${y * 35})`}>
              <rect y="1.5" width="24" height="32" rx="3.5" fill="#0005" />
              <rect width="24" height="32" rx="3.5" fill="#fffcf3" />
              {rank === '.' ? (
                <>
                  <rect x="2" y="2" width="20" height="28" rx="2" fill={accent} />
                  <path d="M12 9l5 7-5 7-5-7z" fill="#fffcf3" />
                </>
              ) : (
                <text
                  x="12"
                  y="23"
                  text-anchor="middle"
                  font-size="22"
                  font-weight="800"
                  fill={(x + y) % 2 ? '#c62634' : '#1b2430'}
                >
                  {rank}
                </text>
              )}
            </g>
          )),
        )}
      </g>
    </svg>
  );
}

function listing(id: GolfId, rows: readonly string[]): GameListing {
  return {
    id,
    accent: ACCENTS[id],
    words: () => spoken('games')[id],
    Picture: () => <Grid rows={rows} accent={ACCENTS[id]} />,
  };
}

export const listings: readonly GameListing[] = [
  listing('golf6', ['7.K', '7A.']),
  listing('golf9', ['.5K', 'A5.', '.5.']),
  listing('golf-sudden', ['K3A', '23.']),
  listing('golf4', ['..', 'K2']),
  listing('golf8', ['7.7K', '737.']),
];
