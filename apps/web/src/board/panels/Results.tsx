import { allSeats, type GameTypes, type Seat } from '@facedown/engine';
import type { ComponentChildren } from 'preact';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { Actions } from './Actions.tsx';
import type { Controller } from '../controller.ts';
import { Countdown } from './Countdown.tsx';
import { actionsAt } from './Dock.tsx';
import type { GameUi, BoardContext } from '../gameUi.ts';
import { pausedLine, promptLine, roundLine, winnerLine } from '../lines.ts';
import './results.css';
import { Scorecard, standings } from './Scorecard.tsx';
import { SideName } from './SideMark.tsx';

interface Props<K extends GameTypes, Local> {
  readonly ui: GameUi<K, Local>;
  readonly controller: Controller<K, Local>;
  readonly deadline: number | undefined;
  readonly extra: ComponentChildren;
  readonly onHide: () => void;
}

function Face<K extends GameTypes>({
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

interface BreakdownProps<K extends GameTypes> {
  readonly ui: GameUi<K>;
  readonly table: BoardContext<K>;
}

/** In teams a seat has no `score` of its own. */
function SeatBreakdown<K extends GameTypes>({
  ui,
  table,
  seat,
  score,
}: BreakdownProps<K> & { readonly seat: Seat; readonly score?: string }) {
  const { items, note } = ui.breakdown(table, seat);
  return (
    <li class={seat === table.seat ? 'own' : undefined} data-breakdown={seat}>
      <div class="breakdown-who">
        <Face table={table} seat={seat} size={28} />
        <bdi>{table.occupants[seat]?.name}</bdi>
        {note && <small>{note}</small>}
        {!table.result && !table.waiting.includes(seat) && (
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

function Breakdowns<K extends GameTypes>({ ui, table }: BreakdownProps<K>) {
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

/** The end of a round or of the match. It is not modal, so that the page's own menu and chat stay in reach. */
export function Results<K extends GameTypes, Local>({
  ui,
  controller,
  deadline,
  extra,
  onHide,
}: Props<K, Local>) {
  const words = spoken('board');
  const { table } = controller;
  const winners = table.result?.winners;
  const title = winners ? winnerLine(table) : roundLine(ui, table);
  const ending = ui.ending?.(table);
  const notice = controller.notice.value;
  const breakdowns = <Breakdowns ui={ui} table={table} />;
  const scorecard = <Scorecard ui={ui} table={table} />;
  return (
    <div class="results-backdrop">
      <section class="results" data-sheet={winners ? 'winner' : 'round'} aria-label={title}>
        <div class="results-body" role="group" aria-label={words.thisRound} tabIndex={0}>
          <header class={winners && 'crowned'}>
            {winners && (
              <div class="podium" aria-hidden="true">
                {allSeats(14).map((fleck) => (
                  <i key={fleck} style={{ '--fleck': fleck }} />
                ))}
                <Icon name="crown" />
                <div>
                  {winners.map((seat) => (
                    <Face key={seat} table={table} seat={seat} size={winners.length > 3 ? 32 : 68} />
                  ))}
                </div>
              </div>
            )}
            <h2>{title}</h2>
            {ending && <p data-ending>{ending}</p>}
            <p class="muted">{ui.words().goal}</p>
          </header>
          {winners ? scorecard : breakdowns}
          {winners ? breakdowns : scorecard}
        </div>
        <footer>
          {notice && <p role="alert">{notice.text}</p>}
          {!winners && !table.acting && (
            <p class="muted" data-awaited>
              {controller.config.paused ? pausedLine(table) : promptLine(ui, table)}{' '}
              {deadline !== undefined && <Countdown deadline={deadline} />}
            </p>
          )}
          <button type="button" class="button" data-action="see-table" onClick={onHide}>
            <Icon name="eye" />
            {words.seeTable}
          </button>
          <Actions actions={actionsAt(ui, table)} controller={controller} />
          {extra}
        </footer>
      </section>
    </div>
  );
}
