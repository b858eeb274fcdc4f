// The end of a round and of a match, each of which takes the whole screen.
import { allSeats } from '@facedown/engine';
import { roundLine, winnerLine } from '../../board/lines.ts';
import { Face } from '../../board/panels/Breakdowns.tsx';
import { standings } from '../../board/panels/Scorecard.tsx';
import { SideName } from '../../board/panels/SideMark.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import './results.css';
import type { TableProps } from './Totals.tsx';
import { useFittedText } from './useFittedText.ts';

const CONFETTI = 48;

type Row = ReturnType<typeof standings>[number];

/** Equal totals share a place, unless the rules have picked a winner from among them. */
function placeOf(row: Row, rows: readonly Row[]): number {
  return rows.findIndex(({ total, leads }) => total === row.total && leads === row.leads) + 1;
}

/** Whether the only figure in a few words is the score that stands beside them. */
function onlyRepeats(text: string, score: number): boolean {
  // Chinese has no spaces, and about two characters to a word.
  const words = text.match(/\p{sc=Han}{1,2}|[^ \p{sc=Han}]+/gu) ?? [];
  return words.length <= 2 && String(text.match(/\d+/g)) === String(Math.abs(score));
}

function Faces({
  table,
  row,
  size,
}: Pick<TableProps, 'table'> & { readonly row: Row; readonly size: number }) {
  return (
    <span class="television-faces">
      {row.seats.map((seat) => (
        <Face key={seat} table={table} seat={seat} size={size} />
      ))}
    </span>
  );
}

function Name({ table, row }: Pick<TableProps, 'table'> & { readonly row: Row }) {
  if (row.side !== undefined) return <SideName side={row.side} />;
  return <bdi>{table.occupants[row.seats[0] ?? 0]?.name}</bdi>;
}

/** The rows start in their order before this round, and move to their new places. */
export function RoundScores({ ui, table, next }: TableProps & { readonly next: string | undefined }) {
  const words = spoken('board');
  const rows = standings(ui, table);
  const sign = ui.best === 'lowest' ? 1 : -1;
  const before = ({ total, scores }: Row) => total - (scores.at(-1) ?? 0);
  const earlier = rows.toSorted(
    (a, b) => sign * (before(a) - before(b)) || (a.seats[0] ?? 0) - (b.seats[0] ?? 0),
  );
  const noteOn = ({ seats }: Row) =>
    seats.flatMap((seat) => {
      const { note } = ui.breakdown(table, seat);
      if (!note) return [];
      return seats.length > 1 ? spoken('television').noteOn({ name: table.name(seat), note }) : note;
    })[0];
  const detailOf = ({ side, seats: [seat = 0] }: Row) =>
    side === undefined
      ? ui
          .breakdown(table, seat)
          .items.map(({ text }) => text)
          .join(' · ')
      : ui.sideBreakdown?.(table, side);
  return (
    <section class="television-scores" data-sheet="round" style={{ '--rows': rows.length }}>
      <header>
        <h2>{roundLine(ui, table)}</h2>
        <p>{ui.ending?.(table) ?? ui.words().goal}</p>
      </header>
      <div class="television-columns" aria-hidden="true">
        <span>{words.thisRound}</span>
        <span>{words.total}</span>
      </div>
      <ol>
        {rows.map((row, order) => {
          const score = row.scores.at(-1) ?? 0;
          const [note, detail = ''] = [noteOn(row), detailOf(row)];
          return (
            <li
              key={row.seats[0]}
              data-leads={row.leads ? '' : undefined}
              style={{ '--from': earlier.indexOf(row) - order, '--order': earlier.indexOf(row) }}
            >
              <span class="television-place">{row.leads ? <Icon name="crown" /> : placeOf(row, rows)}</span>
              <Faces table={table} row={row} size={64} />
              <Name table={table} row={row} />
              <span class="television-note">
                {note && <em>{note}</em>}
                <span>{!onlyRepeats(detail, score) && detail}</span>
              </span>
              <span class="television-gain">{leftToRight(score > 0 ? `+${score}` : score)}</span>
              <b>{leftToRight(row.total)}</b>
            </li>
          );
        })}
      </ol>
      <footer>{next ?? spoken('television').nextRound}</footer>
    </section>
  );
}

export function Winner({ ui, table }: TableProps) {
  const rows = standings(ui, table);
  const winners = table.result?.winners ?? [];
  const title = winnerLine(table);
  const box = useFittedText<HTMLHeadingElement>(title, 150, [132, 100, 66, 44]);
  return (
    <section class="television-winner" data-sheet="winner">
      <div class="television-confetti" aria-hidden="true">
        {allSeats(CONFETTI).map((fleck) => (
          <i
            key={fleck}
            style={{
              '--across': (fleck * 37) % 100,
              '--down': (fleck * fleck * 29) % 97,
              '--hue': (fleck * 67) % 360,
            }}
          />
        ))}
      </div>
      <div class="television-champions" style={{ '--count': winners.length }}>
        <Icon name="crown" />
        <span>
          {winners.map((seat) => (
            <Face key={seat} table={table} seat={seat} size={winners.length > 4 ? 170 : 300} />
          ))}
        </span>
      </div>
      <h2 ref={box}>{title}</h2>
      <ol>
        {rows.map((row, order) => (
          <li
            key={row.seats[0]}
            data-leads={row.leads ? '' : undefined}
            style={{ '--order': order, '--place': placeOf(row, rows) }}
          >
            <Faces table={table} row={row} size={72} />
            <Name table={table} row={row} />
            <b>{leftToRight(row.total)}</b>
          </li>
        ))}
      </ol>
      <p>{ui.words().goal}</p>
    </section>
  );
}
