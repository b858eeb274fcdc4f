import { recordedOptions } from '@facedown/engine';
import { allSeats } from '@facedown/engine';
import { useMemo, useState } from 'preact/hooks';
import { Board } from '../../board/Board.tsx';
import type { Verdict } from '../../features/fairness/verdict.ts';
import { listingOf } from '../../games/index.ts';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { Bar, BarButton } from '../../shared/ui/Bar.tsx';
import { Button } from '../../shared/ui/controls.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { CheckSheet, ReplayMenu } from './About.tsx';
import { CoachNote, CoachSheet } from './Coach.tsx';
import { useReview } from './coaching.ts';
import { ReplayFeed, type Viewpoint } from './replayFeed.ts';
import './replay.css';
import type { Mistake } from './review.ts';
import type { ReplayedMatch } from './describeMove.ts';
import { PlaybackControls } from './PlaybackControls.tsx';

interface Props {
  readonly id: string;
  readonly match: ReplayedMatch;
  readonly verdict: Verdict;
}

/** A finished match on the same board that it was played on. */
export function ReplayPlayer({ id, match, verdict }: Props) {
  const words = spoken('replay');
  const { game, ui, record, positions, occupants } = match;
  const feed = useMemo(() => new ReplayFeed(game, positions, occupants.length), [positions]);
  const failed = verdict.outcome === 'failed';
  const [sheet, setSheet] = useState<'menu' | 'view' | 'coach' | 'check' | undefined>(
    failed ? 'check' : undefined,
  );
  const [coached, setCoached] = useState(false);
  const [dismissed, setDismissed] = useState<Mistake>();
  const review = useReview(record, { wanted: coached });
  const mistake = review.mistakes.find(({ step }) => step === feed.step.value);
  const noted = mistake !== dismissed && mistake;
  const close = (): void => setSheet(undefined);
  const listing = listingOf(game.id);

  function viewName(viewpoint: Viewpoint): string {
    if (typeof viewpoint === 'number')
      return words.seatView({ name: isolate(occupants[viewpoint]?.name ?? '') });
    return viewpoint === 'all' ? words.allUp : words.spectator;
  }

  function show({ step, seat }: Mistake): void {
    feed.seek(step, seat);
    setDismissed(undefined);
    close();
  }

  return (
    <div class="screen fitted" data-screen="replay" data-outcome={verdict.outcome}>
      <Bar
        title={words.title({ game: listing ? listing.words().name : game.id })}
        note={viewName(feed.viewpoint.value)}
        lead={
          <BarButton id="menu" icon="menu" label={spoken('room').menu} onClick={() => setSheet('menu')} />
        }
      >
        <BarButton id="viewpoint" icon="eye" label={words.view} onClick={() => setSheet('view')} />
        <BarButton
          id="coach"
          icon="hint"
          label={words.coach}
          onClick={() => {
            setCoached(true);
            setSheet('coach');
          }}
        />
        <BarButton
          id="verdict"
          icon={failed ? 'warning' : 'shield'}
          label={spoken('fairness').outcomes[verdict.outcome]}
          onClick={() => setSheet('check')}
        />
      </Bar>
      <main>
        <Board
          key={feed.viewpoint.value}
          game={game}
          ui={ui}
          options={recordedOptions(game, record)}
          feed={feed}
          occupants={occupants}
          quiet
          note={noted && <CoachNote match={match} mistake={noted} onClose={() => setDismissed(noted)} />}
          promptExtra={
            <PlaybackControls
              feed={feed}
              marks={review.mistakes.map(({ step }) => step)}
              held={!!sheet || !!noted}
            />
          }
        />
        {sheet === 'menu' && <ReplayMenu id={id} stopped={record.ending.how === 'stopped'} onClose={close} />}
        {sheet === 'check' && <CheckSheet verdict={verdict} onClose={close} />}
        {sheet === 'coach' && <CoachSheet match={match} review={review} onShow={show} onClose={close} />}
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
                {viewName(viewpoint)}
              </Button>
            ))}
          </Sheet>
        )}
      </main>
    </div>
  );
}
