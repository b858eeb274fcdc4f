import { allSeats, type Kinds, type Seat } from '@facedown/engine';
import type { ComponentChildren } from 'preact';
import { Avatar } from '../parts/Avatar.tsx';
import { Icon } from '../parts/Icon.tsx';
import { leftToRight } from '../words/grammar.ts';
import { spoken } from '../words/locale.ts';
import { Actions } from './Actions.tsx';
import type { Controller } from './controller.ts';
import { Countdown } from './Countdown.tsx';
import { actionsAt } from './Dock.tsx';
import type { Front, Table } from './front.ts';
import { pausedLine, promptLine, roundLine, winnerLine } from './lines.ts';
import './results.css';
import { Scorecard, standings } from './Scorecard.tsx';
import { BOARD_WORDS } from './words.ts';

interface Props<K extends Kinds, Local> {
  readonly front: Front<K, Local>;
  readonly controller: Controller<K, Local>;
  readonly deadline: number | undefined;
  readonly extra: ComponentChildren;
  readonly onHide: () => void;
}

function Face<K extends Kinds>({ table, seat, size }: { table: Table<K>; seat: Seat; size: number }) {
  return <Avatar look={table.sitters[seat]?.look ?? seat} bot={table.sitters[seat]?.bot} size={size} />;
}

function Tallies<K extends Kinds>({ front, table }: { front: Front<K>; table: Table<K> }) {
  const words = spoken(BOARD_WORDS);
  return (
    <ol class="tallies" aria-label={words.thisRound}>
      {standings(front, table).map(({ seat, scores }) => {
        const { items, note } = front.tally(table, seat);
        return (
          <li key={seat} class={seat === table.seat ? 'own' : undefined} data-tally={seat}>
            <div class="tally-who">
              <Face table={table} seat={seat} size={28} />
              <bdi>{table.sitters[seat]?.name}</bdi>
              {note && <small>{note}</small>}
              {!table.result && !table.waiting.includes(seat) && (
                <span class="tally-ready" role="img" aria-label={words.isReady}>
                  <Icon name="check" />
                </span>
              )}
            </div>
            <div class="tally-items">
              {items.map(({ picture, text }, place) => (
                <span key={place}>
                  {picture}
                  <span dir="auto">{text}</span>
                </span>
              ))}
            </div>
            <strong>{leftToRight(scores.at(-1) ?? '')}</strong>
          </li>
        );
      })}
    </ol>
  );
}

/** The end of a round or of the match. It is not modal, so that the page's own menu and chat stay in reach. */
export function Results<K extends Kinds, Local>({
  front,
  controller,
  deadline,
  extra,
  onHide,
}: Props<K, Local>) {
  const words = spoken(BOARD_WORDS);
  const { table } = controller;
  const winners = table.result?.winners;
  const title = winners ? winnerLine(table) : roundLine(front, table);
  const ending = front.ending?.(table);
  const notice = controller.notice.value;
  const tallies = <Tallies front={front} table={table} />;
  const scorecard = <Scorecard front={front} table={table} />;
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
            <p class="muted">{spoken(front.words).goal}</p>
          </header>
          {winners ? scorecard : tallies}
          {winners ? tallies : scorecard}
        </div>
        <footer>
          {notice && <p role="alert">{notice.text}</p>}
          {!winners && !table.acting && (
            <p class="muted" data-awaited>
              {controller.wiring.paused ? pausedLine(table) : promptLine(front, table)}{' '}
              {deadline !== undefined && <Countdown deadline={deadline} />}
            </p>
          )}
          <button type="button" class="button" data-action="see-table" onClick={onHide}>
            <Icon name="eye" />
            {words.seeTable}
          </button>
          <Actions actions={actionsAt(front, table)} controller={controller} />
          {extra}
        </footer>
      </section>
    </div>
  );
}
