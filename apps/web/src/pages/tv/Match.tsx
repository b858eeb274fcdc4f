import type { Game } from '@facedown/engine';
import type { ComponentChildren } from 'preact';
import { useContext, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { BoardCanvas } from '../../board/BoardCanvas.tsx';
import { isScored } from '../../board/context.ts';
import type { Feed, Occupant } from '../../board/feed.ts';
import type { BoardContext, GameUi } from '../../board/gameUi.ts';
import { useFeed } from '../../board/hooks.ts';
import { deadlineOf, roundLine } from '../../board/lines.ts';
import { Face } from '../../board/panels/Breakdowns.tsx';
import { Countdown } from '../../board/panels/Countdown.tsx';
import { Speech } from '../../board/panels/History.tsx';
import { listingOf } from '../../games/index.ts';
import { Heading } from '../../shared/ui/Heading.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { lastMoveLine, turnLine } from './captions.ts';
import './match.css';
import { RoundScores, Winner } from './Results.tsx';
import { CARDS_AREA, enlargedMotion, enlargedScene, ENLARGEMENT } from './scene.ts';
import { ScreenScale } from './Screen.tsx';
import { Totals } from './Totals.tsx';
import { useFittedText } from './useFittedText.ts';
import { useRoundEnd } from './useRoundEnd.ts';

const NEWS_MS = 4000;
/** The letters that a line under the cards holds. */
const ONE_LINE = 90;

interface Props {
  readonly game: Game;
  readonly ui: GameUi;
  /** Keep it the same from one render to the next. */
  readonly feed: Feed;
  readonly occupants: readonly Occupant[];
  readonly paused?: boolean;
  readonly relaxed?: boolean;
  /** When the turn clock runs out, on the scale of `performance.now()`. */
  readonly deadline?: number;
  /** Someone is stepping through a finished match, and no scores cover its cards. */
  readonly isReplay?: boolean;
  /** Stands under the totals. */
  readonly note?: ComponentChildren;
  /** The winner has been shown for long enough. */
  readonly onFinished?: () => void;
}

/** An outcome that the cards do not make plain, for some seconds. */
function useNews(ui: GameUi, table: BoardContext): string | undefined {
  const [news, setNews] = useState<{ readonly text: string }>();
  useEffect(() => {
    const text = ui.news?.(table);
    if (text) setNews({ text });
  }, [table.step]);
  useEffect(() => {
    const timer = news && setTimeout(() => setNews(undefined), NEWS_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return news?.text;
}

/** News stands over the last move, if each can have a line. */
function LastMove({ text, news }: { readonly text: string; readonly news: string | undefined }) {
  const extra = news && !text.includes(news) && Math.max(news.length, text.length) <= ONE_LINE && news;
  const box = useFittedText<HTMLDivElement>(`${extra} ${text}`, 70, [44, 38, 34, 30, 28]);
  return (
    <div class="television-last" data-news={news && ''}>
      <div ref={box}>
        {extra && <b>{extra}</b>}
        <p data-testid="last-move">{text}</p>
      </div>
    </div>
  );
}

interface TurnProps {
  readonly table: BoardContext;
  readonly text: string;
  readonly paused: boolean;
  readonly deadline: number | undefined;
}

/** Whom the table waits for, or who has won. */
function Turn({ table, text, paused, deadline }: TurnProps) {
  const seats = table.result?.winners ?? (paused || isScored(table) ? [] : table.waiting);
  const box = useFittedText<HTMLHeadingElement>(`${text} ${seats} ${!deadline}`, 90, [60, 48, 38, 28]);
  return (
    <div key={String(seats)} class="television-turn">
      {paused && <Icon name="pause" />}
      <span class="television-faces">
        {seats.map((seat) => (
          <Face key={seat} table={table} seat={seat} size={seats.length > 2 ? 56 : 84} />
        ))}
      </span>
      <h2 ref={box} data-testid="turn">
        {text}
      </h2>
      {deadline !== undefined && <Countdown deadline={deadline} calm={table.relaxed} />}
    </div>
  );
}

/** A match in play: the cards, with the totals beside them, whose turn it is above and the last move below. */
export function Match(props: Props) {
  const { game, ui, feed, occupants, relaxed, paused = false, isReplay = false } = props;
  const scale = useContext(ScreenScale);
  const { controller, journal } = useFeed(
    ui,
    feed,
    { game, occupants, large: true, live: false, relaxed, paused, submit: undefined, confirming: false },
    { quiet: isReplay, keptAs: undefined },
  );
  const { table } = controller;
  const end = useRoundEnd(table);
  const news = useNews(ui, table);
  const isFinished = !!table.result && end?.shows === 'done';
  useLayoutEffect(() => void (isFinished && props.onFinished?.()), [isFinished]);

  const scored = !isReplay && end?.shows === 'scores' ? end.scored : undefined;
  const factor = ENLARGEMENT * scale;
  const size = { width: Math.round(CARDS_AREA.width * scale), height: Math.round(CARDS_AREA.height * scale) };
  const headline = turnLine(ui, table, { paused });
  const lastMove = lastMoveLine(ui, table, journal.lines);
  return (
    <div class="television-match" data-board={game.id} data-match={table.match} data-step={table.step}>
      <div class="television-play" inert={!!scored} data-covered={scored && ''}>
        <div class="television-side">
          <Heading title={listingOf(game.id)?.words().name} />
          <p class="television-round" data-testid="round">
            {roundLine(ui, table)}
          </p>
          <Totals ui={ui} table={table} />
          <div class="television-spare">
            <p>{ui.words().goal}</p>
          </div>
          {props.note}
        </div>
        <Turn table={table} text={headline} paused={paused} deadline={deadlineOf(table, props.deadline)} />
        <div class="television-cards" dir="ltr">
          {/* The picture's scale is undone here, so that the canvas is drawn in the screen's own pixels. */}
          <div style={{ ...size, transform: `scale(${1 / scale})` }}>
            <BoardCanvas
              ui={{ ...ui, motions: (at) => ui.motions(at).map((motion) => enlargedMotion(motion, factor)) }}
              controller={controller}
              table={table}
              pieces={enlargedScene(ui, table, factor)}
              size={size}
              chosen={undefined}
              covered={!!scored}
            />
          </div>
        </div>
        <LastMove text={lastMove || spoken('television').noMoveYet} news={news} />
      </div>
      {scored &&
        (scored.result ? (
          <Winner ui={ui} table={scored} />
        ) : (
          <RoundScores ui={ui} table={scored} next={isScored(table) ? headline : undefined} />
        ))}
      <Speech journal={journal} />
    </div>
  );
}
