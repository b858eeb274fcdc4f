import { Avatar } from '../../shared/ui/Avatar.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { Button } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import type { Review } from './coaching.ts';
import type { Slip } from './review.ts';
import { tell, type Showing } from './telling.ts';

interface Noted {
  readonly showing: Showing;
  readonly slip: Slip;
}

/** What was played, what the coach would have played, and why. */
function SlipNote({ showing, slip }: Noted) {
  const words = spoken('replay');
  const step = showing.record.steps[slip.step];
  return (
    <dl class="slip-note">
      <dt>{words.played}</dt>
      <dd>{step && step.by !== 'host' && tell(showing, slip, step.move)}</dd>
      <dt>{words.better}</dt>
      <dd>{tell(showing, slip, slip.move)}</dd>
      <dd class="why">{showing.ui.words().reasons[slip.reason]}</dd>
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
      <SlipNote {...noted} />
    </div>
  );
}

interface Props {
  readonly showing: Showing;
  readonly review: Review;
  readonly onShow: (slip: Slip) => void;
  readonly onClose: () => void;
}

export function CoachSheet({ showing, review, onShow, onClose }: Props) {
  const words = spoken('replay');
  const { game, ui, positions, occupants } = showing;

  // Each game has its own measure of cost, so it is shown against the worst of the match.
  const worst = review.slips[0]?.cost;

  function when({ step }: Slip): string {
    const { round, rounds } = game.progress(game.shared(positions[step]?.state));
    return spoken('board').roundOf({ name: ui.words().round, round, rounds });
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
          const slips = review.slips.filter((slip) => slip.seat === seat);
          return (
            <div key={seat} class="stack">
              <h3>
                <Avatar look={look} bot={bot} size={30} /> <bdi>{name}</bdi>
              </h3>
              {slips.length === 0 && review.state === 'done' && <p class="muted">{words.flawless}</p>}
              {slips.map((slip) => (
                <div key={slip.step} class="stack slip" data-testid="slip">
                  <div class="slip-head">
                    <strong>{when(slip)}</strong>
                    <label class="muted">
                      {words.cost} <meter value={slip.cost} max={worst} />
                    </label>
                  </div>
                  <SlipNote showing={showing} slip={slip} />
                  <Button id="show-slip" icon="eye" onClick={() => onShow(slip)}>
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
