import { Button } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { fileName, toCsv, type Cell } from './csv.ts';
import { headToHeadRows, matchRows, standingRows } from './exports.ts';
import { replayAddress } from './History.tsx';
import type { LeagueMatch } from './matches.ts';

/** Long enough for a browser that first asks where to save it. */
const FILE_KEPT_MS = 60_000;

function save(name: string, rows: Cell[][]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([toCsv(rows, navigator.language)], { type: 'text/csv;charset=utf-8' }),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_KEPT_MS);
}

export function Downloads({
  title,
  matches,
}: {
  readonly title: string;
  readonly matches: readonly LeagueMatch[];
}) {
  const words = spoken('league');
  const files = [
    ['matches', () => matchRows(matches, replayAddress)],
    ['standings', () => standingRows(matches)],
    ['headToHead', () => headToHeadRows(matches)],
  ] as const;
  return (
    <section>
      <h3>{words.download}</h3>
      <p class="muted">{words.downloadHelp}</p>
      <div class="buttons">
        {files.map(([name, rows]) => (
          <Button
            key={name}
            id={`download-${name}`}
            icon="download"
            onClick={() => save(fileName(title, words[name], new Date()), rows())}
          >
            {words[name]}
          </Button>
        ))}
      </div>
    </section>
  );
}
