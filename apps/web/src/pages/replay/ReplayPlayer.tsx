import { allSeats, recordedOptions, type Seat } from '@facedown/engine';
import { useMemo, useState } from 'preact/hooks';
import { Board } from '../../board/Board.tsx';
import type { Verdict } from '../../features/fairness/verdict.ts';
import { isPracticeId } from '../../features/practice/records.ts';
import { ReplayFeed } from '../../features/replay/replayFeed.ts';
import { CoachNote, CoachSheet, comparisonOf } from '../../features/review/Coach.tsx';
import { useReview } from '../../features/review/coaching.ts';
import type { ReplayedMatch } from '../../features/review/describeMove.ts';
import { useMarks } from '../../features/review/marks.tsx';
import { PlayFromHere, type Fork } from '../../features/review/PlayFromHere.tsx';
import type { Mistake } from '../../features/review/review.ts';
import { gameName } from '../../games/index.ts';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { Bar, BarButton } from '../../shared/ui/Bar.tsx';
import { Button } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { CheckSheet, ReplayMenu } from './About.tsx';
import './replay.css';
import { PlaybackControls } from './PlaybackControls.tsx';
import { viewName } from './viewName.ts';

interface Props {
  readonly id: string;
  readonly match: ReplayedMatch;
  readonly verdict: Verdict;
  /** The page opens at this seat's review. */
  readonly reviewed: Seat | undefined;
}

/** A finished match on the same board that it was played on. */
export function ReplayPlayer({ id, match, verdict, reviewed }: Props) {
  const words = spoken('replay');
  const { game, ui, record, positions, occupants } = match;
  const feed = useMemo(() => new ReplayFeed(match), [positions]);
  const failed = verdict.outcome === 'failed';
  // The check is of a server, and a practice match had none.
  const hasCheck = failed || !isPracticeId(id);
  const isAsked = reviewed !== undefined && reviewed < occupants.length;
  const [sheet, setSheet] = useState<'menu' | 'view' | 'coach' | 'check' | Fork | undefined>(
    failed ? 'check' : isAsked ? 'coach' : undefined,
  );
  const [coached, setCoached] = useState(isAsked);
  const [seat, setSeat] = useState(
    isAsked
      ? reviewed
      : Math.max(
          0,
          occupants.findIndex(({ bot }) => !bot),
        ),
  );
  const review = useReview({ record, first: seat }, { wanted: coached });
  const mistakes = review.judgements[seat]?.mistakes ?? [];
  // A note takes the slider's place on a phone, so none opens at a step that the slider has led to.
  const [mutedAt, setMutedAt] = useState<number | undefined>(0);
  const noted = mistakes.find(({ step }) => step === feed.step.value && step !== mutedAt);
  const markedUi = useMarks(ui, noted && comparisonOf(match, noted));
  const close = (): void => setSheet(undefined);

  function show({ step }: Mistake): void {
    feed.seek(step, seat);
    setMutedAt(undefined);
    close();
  }

  function fork(): void {
    const { step, waiting } = feed.current();
    const viewpoint = feed.viewpoint.value;
    setSheet({
      step,
      seat: typeof viewpoint === 'number' ? viewpoint : coached ? seat : (waiting[0] ?? seat),
    });
  }

  return (
    <div class="screen fitted" data-screen="replay" data-outcome={verdict.outcome}>
      <Bar
        title={words.title({ game: gameName(game.id) })}
        shortTitle={spoken('play').replay}
        note={viewName(feed.viewpoint.value, occupants)}
        lead={
          <BarButton id="menu" icon="menu" label={spoken('room').menu} onClick={() => setSheet('menu')} />
        }
      >
        <BarButton id="viewpoint" icon="eye" label={words.view} onClick={() => setSheet('view')} />
        <BarButton
          id="coach"
          icon="chart"
          label={words.coach}
          onClick={() => {
            setCoached(true);
            setSheet('coach');
          }}
        />
        <BarButton id="play-from-here" icon="bot" label={words.playFromHere} onClick={fork} />
        {hasCheck && (
          <BarButton
            id="verdict"
            icon={failed ? 'warning' : 'shield'}
            label={spoken('fairness').outcomes[verdict.outcome]}
            onClick={() => setSheet('check')}
          />
        )}
      </Bar>
      <main>
        <Board
          key={feed.viewpoint.value}
          game={game}
          ui={markedUi}
          options={recordedOptions(game, record)}
          feed={feed}
          occupants={occupants}
          quiet
          note={
            noted && (
              <CoachNote
                match={match}
                review={review}
                mistake={noted}
                onClose={() => setMutedAt(noted.step)}
              />
            )
          }
          promptExtra={
            <PlaybackControls
              feed={feed}
              last={feed.last}
              seek={(step) => feed.seek(step)}
              marks={mistakes.map(({ step }) => step)}
              onScrub={setMutedAt}
              held={!!sheet || !!noted}
            />
          }
        />
        {sheet === 'menu' && (
          <ReplayMenu id={id} stopped={record.ending.how === 'stopped'} onFork={fork} onClose={close} />
        )}
        {sheet === 'check' && <CheckSheet verdict={verdict} onClose={close} />}
        {sheet === 'coach' && (
          <CoachSheet
            match={match}
            review={review}
            seat={seat}
            onSeat={setSeat}
            onShow={show}
            onRetry={({ step }) => setSheet({ step, seat })}
            onClose={close}
          />
        )}
        {typeof sheet === 'object' && <PlayFromHere id={id} match={match} {...sheet} onClose={close} />}
        {sheet === 'view' && (
          <Sheet name="viewpoint" title={words.view} onClose={close}>
            {(['all', 'spectator', ...allSeats(occupants.length)] as const).map((viewpoint) => (
              <Button
                key={viewpoint}
                id={`view-${viewpoint}`}
                pressed={viewpoint === feed.viewpoint.value}
                onClick={() => {
                  feed.seek(feed.step.value, viewpoint);
                  close();
                }}
              >
                {viewName(viewpoint, occupants)}
              </Button>
            ))}
          </Sheet>
        )}
      </main>
    </div>
  );
}
