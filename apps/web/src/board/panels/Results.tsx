import { allSeats, type GameTypes } from '@facedown/engine';
import type { ComponentChildren } from 'preact';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { Actions } from './Actions.tsx';
import { Breakdowns, Face } from './Breakdowns.tsx';
import type { Controller } from '../controller.ts';
import { Countdown } from './Countdown.tsx';
import { actionsAt } from './Dock.tsx';
import type { GameUi } from '../gameUi.ts';
import { pausedLine, promptLine, roundLine, winnerLine } from '../lines.ts';
import './results.css';
import { Scorecard } from './Scorecard.tsx';

interface Props<K extends GameTypes, Local> {
  readonly ui: GameUi<K, Local>;
  readonly controller: Controller<K, Local>;
  readonly deadline: number | undefined;
  readonly extra: ComponentChildren;
  readonly onHide: () => void;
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
          {!winners && (!table.acting || table.relaxed) && (
            <p class="muted" data-awaited>
              {controller.config.paused ? pausedLine(table) : promptLine(ui, table)}{' '}
              {deadline !== undefined && <Countdown deadline={deadline} calm={table.relaxed} />}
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
