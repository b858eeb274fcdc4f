import { progressLine } from '../../board/lines.ts';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { Button } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import type { Review } from './coaching.ts';
import type { Mistake } from './review.ts';
import { describeMove, type ReplayedMatch } from './describeMove.ts';

interface Noted {
  readonly match: ReplayedMatch;
  readonly mistake: Mistake;
}

/** What was played, what the coach would have played, and why. */
function MistakeNote({ match, mistake }: Noted) {
  const words = spoken('replay');
  const step = match.record.steps[mistake.step];
  return (
    <dl class="mistake-note">
      <dt>{words.played}</dt>
      <dd>{step && step.by !== 'host' && describeMove(match, mistake, step.move)}</dd>
      <dt>{words.better}</dt>
      <dd>{describeMove(match, mistake, mistake.move)}</dd>
      <dd class="why">{match.ui.words().reasons[mistake.reason]}</dd>
    </dl>
  );
}

/** The same, in the dock while the table shows that decision. */
export function CoachNote({ onClose, ...noted }: Noted & { readonly onClose: () => void }) {
  return (
    <div class="coach-note" data-testid="coach-note">
      <button
        type="button"
        class="button quiet round"
        aria-label={spoken('replay').dismiss}
        onClick={onClose}
      >
        <Icon name="close" />
      </button>
      <MistakeNote {...noted} />
    </div>
  );
}

interface Props {
  readonly match: ReplayedMatch;
  readonly review: Review;
  readonly onShow: (mistake: Mistake) => void;
  readonly onClose: () => void;
}

export function CoachSheet({ match, review, onShow, onClose }: Props) {
  const words = spoken('replay');
  const { game, ui, positions, occupants } = match;

  // Each game has its own measure of cost, so it is shown against the worst of the match.
  const worst = review.mistakes[0]?.cost;

  function when({ step }: Mistake): string {
    return progressLine(ui.words().round, game.progress(game.shared(positions[step]?.state)));
  }

  return (
    <Sheet name="coach" title={words.coach} onClose={onClose}>
      <p class="muted" role="status" data-testid="coach-status" data-state={review.state}>
        {{ thinking: words.thinking, done: words.coachHelp, failed: words.coachFailed }[review.state]}
      </p>
      {review.state === 'failed' && (
        <Button id="reload" look="primary" onClick={() => location.reload()}>
          {spoken('app').retry}
        </Button>
      )}
      {review.state === 'thinking' ? (
        <progress value={review.steps} max={positions.length} aria-label={words.thinking} />
      ) : (
        occupants.map(({ name, look, bot }, seat) => {
          const mistakes = review.mistakes.filter((mistake) => mistake.seat === seat);
          return (
            <div key={seat} class="stack">
              <h3>
                <Avatar look={look} bot={bot} size={30} /> <bdi>{name}</bdi>
              </h3>
              {mistakes.length === 0 && review.state === 'done' && <p class="muted">{words.flawless}</p>}
              {mistakes.map((mistake) => (
                <div key={mistake.step} class="stack mistake" data-testid="mistake">
                  <div class="mistake-head">
                    <strong>{when(mistake)}</strong>
                    <label class="muted">
                      {words.cost} <meter value={mistake.cost} max={worst} />
                    </label>
                  </div>
                  <MistakeNote match={match} mistake={mistake} />
                  <Button id="show-mistake" icon="eye" onClick={() => onShow(mistake)}>
                    {words.show}
                  </Button>
                </div>
              ))}
            </div>
          );
        })
      )}
    </Sheet>
  );
}
