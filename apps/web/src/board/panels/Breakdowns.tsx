import type { GameTypes, Seat } from '@facedown/engine';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { GameUi, BoardContext } from '../gameUi.ts';
import './results.css';
import { standings } from './Scorecard.tsx';
import { SideName } from './SideMark.tsx';

export function Face<K extends GameTypes>({
  table,
  seat,
  size,
}: {
  table: BoardContext<K>;
  seat: Seat;
  size: number;
}) {
  return <Avatar look={table.occupants[seat]?.look ?? seat} bot={table.occupants[seat]?.bot} size={size} />;
}

interface Props<K extends GameTypes> {
  readonly ui: GameUi<K>;
  readonly table: BoardContext<K>;
}

/** In teams a seat has no `score` of its own. */
function SeatBreakdown<K extends GameTypes>({
  ui,
  table,
  seat,
  score,
}: Props<K> & { readonly seat: Seat; readonly score?: string }) {
  const { items, note } = ui.breakdown(table, seat);
  return (
    <li class={seat === table.seat ? 'own' : undefined} data-breakdown={seat}>
      <div class="breakdown-who">
        <Face table={table} seat={seat} size={28} />
        <bdi>{table.occupants[seat]?.name}</bdi>
        {note && <small>{note}</small>}
        {!table.result && !table.relaxed && !table.waiting.includes(seat) && (
          <span class="breakdown-ready" role="img" aria-label={spoken('board').isReady}>
            <Icon name="check" />
          </span>
        )}
      </div>
      <div class="breakdown-items">
        {items.map(({ picture, text }, place) => (
          <span key={place}>
            {picture}
            <span dir="auto">{text}</span>
          </span>
        ))}
      </div>
      {score !== undefined && <strong>{score}</strong>}
    </li>
  );
}

/** How each seat came by its score in the round just ended. */
export function Breakdowns<K extends GameTypes>({ ui, table }: Props<K>) {
  return (
    <ol class="tallies" aria-label={spoken('board').thisRound}>
      {standings(ui, table).flatMap(({ side, seats, scores }) => {
        const score = leftToRight(scores.at(-1) ?? '');
        const rows = seats.map((seat) => (
          <SeatBreakdown
            key={seat}
            ui={ui}
            table={table}
            seat={seat}
            score={side === undefined ? score : undefined}
          />
        ));
        if (side === undefined) return rows;
        return [
          <li key={`side ${side}`} class="side-breakdown" data-side={side}>
            <SideName side={side} />
            <span>{ui.sideBreakdown?.(table, side)}</span>
            <strong>{score}</strong>
          </li>,
          ...rows,
        ];
      })}
    </ol>
  );
}

/** A round's scores once its cards have left the table. `table` is as it was on the score screen. */
export function PastRound<K extends GameTypes>({ ui, table }: Props<K>) {
  const { round } = table.game.progress(table.view.shared);
  const ending = ui.ending?.(table);
  return (
    <section class="past-round" data-testid="past-round">
      <h3>{spoken('board').lastScores({ name: ui.words().round, round })}</h3>
      {ending && <p>{ending}</p>}
      <Breakdowns ui={ui} table={table} />
    </section>
  );
}
