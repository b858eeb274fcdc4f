import { allSeats, bestSeats, sum, type GameTypes, type Seat } from '@facedown/engine';
import { useEffect, useRef } from 'preact/hooks';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { GameUi, BoardContext } from '../gameUi.ts';
import { isOpenEnded } from '../lines.ts';
import './scores.css';
import { SideName } from './SideMark.tsx';

interface Props<K extends GameTypes> {
  readonly ui: GameUi<K>;
  readonly table: BoardContext<K>;
}

/** The rows of the score sheet, best first: one for each seat, or in teams, for each side. */
export function standings<K extends GameTypes>(ui: GameUi<K>, { game, view, result }: BoardContext<K>) {
  const { sheet, sides } = game.progress(view.shared);
  const totals = result?.scores ?? sheet.map(sum);
  const best = bestSeats(totals, ui.best);
  const leaders: readonly Seat[] = result?.winners ?? (best.length < totals.length ? best : []);
  const seats = allSeats(totals.length);
  return totals
    .map((total, seat) => ({
      side: sides?.[seat],
      seats: sides ? seats.filter((other) => sides[other] === sides[seat]) : [seat],
      total,
      scores: sheet[seat] ?? [],
      leads: leaders.includes(seat),
    }))
    .filter((row, seat) => row.seats[0] === seat)
    .toSorted(
      (a, b) => Number(b.leads) - Number(a.leads) || (a.total - b.total) * (ui.best === 'lowest' ? 1 : -1),
    );
}

/** Brings the present round to the middle of the columns that scroll, between the names and the totals. */
function showPresent(card: HTMLElement | null): void {
  const cells = card?.querySelectorAll('thead :is(th:first-child, .current, th:last-child)') ?? [];
  const [names, present, totals] = Array.from(cells, (cell) => cell.getBoundingClientRect());
  if (!card || !names || !present || !totals) return;
  const middle = (Math.min(names.right, totals.right) + Math.max(names.left, totals.left)) / 2;
  const zoom = card.getBoundingClientRect().width / card.offsetWidth;
  card.scrollLeft += (present.left + present.width / 2 - middle) / zoom;
}

/** The running sheet: every round of the match, played or not. */
export function Scorecard<K extends GameTypes>({ ui, table }: Props<K>) {
  const words = spoken('board');
  const progress = table.game.progress(table.view.shared);
  const { round, rounds } = progress;
  const columns = allSeats(table.result || isOpenEnded(progress) ? round : rounds);
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => showPresent(card.current), [round]);
  return (
    <div ref={card} class="scorecard" role="group" aria-label={words.scores} tabIndex={0}>
      <table data-scorecard>
        <thead>
          <tr>
            <th scope="col">{ui.words().round}</th>
            {columns.map((column) => (
              <th key={column} scope="col" class={column + 1 === round ? 'current' : undefined}>
                {column + 1}
              </th>
            ))}
            <th scope="col">{words.total}</th>
          </tr>
        </thead>
        <tbody>
          {standings(ui, table).map(({ side, seats, total, scores, leads }) => (
            <tr
              key={seats[0]}
              class={seats.some((seat) => seat === table.seat) ? 'own' : undefined}
              data-seat={seats.join(' ')}
            >
              <th scope="row">
                {side !== undefined && <SideName side={side} />}
                {seats.map((seat) => (
                  <span key={seat}>
                    <Avatar
                      look={table.occupants[seat]?.look ?? seat}
                      bot={table.occupants[seat]?.bot}
                      size={18}
                    />
                    <bdi>{table.occupants[seat]?.name}</bdi>
                  </span>
                ))}
              </th>
              {columns.map((column) => (
                <td key={column}>{leftToRight(scores[column] ?? '')}</td>
              ))}
              <td>
                {leads && <Icon name="crown" />}
                {leftToRight(total)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
