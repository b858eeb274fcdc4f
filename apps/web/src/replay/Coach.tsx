import { apply, chanceOf, eventsFor, matchSeed, viewOf, type Move, type Position } from '@facedown/engine';
import type { Sitter } from '../board/feed.ts';
import type { Front } from '../board/front.ts';
import { tableOf } from '../board/table.ts';
import { BOARD_WORDS } from '../board/words.ts';
import type { Played } from '../fairness/audit.ts';
import { Avatar } from '../parts/Avatar.tsx';
import { Sheet } from '../parts/Sheet.tsx';
import { Button } from '../room/controls.tsx';
import { leftToRight } from '../words/grammar.ts';
import { spoken } from '../words/locale.ts';
import type { Review } from './coaching.ts';
import type { Slip } from './review.ts';
import { REPLAY_WORDS } from './words.ts';

export interface Showing extends Played {
  readonly front: Front;
  readonly sitters: readonly Sitter[];
}

/** A move in words: it is made on the side, and told as the log would have told it. */
function tell(
  { game, front, record, positions, sitters }: Showing,
  { step, seat }: Slip,
  move: Move,
): string {
  const before = positions[step] as Position;
  const after = apply(game, before, { by: 'person', seat, move }, chanceOf(matchSeed(record.shuffle)));
  const events = eventsFor(game.play(before.state, seat, move).events, undefined);
  const frame = { ...after, match: 0, view: viewOf(game, after.state, undefined), events };
  const table = tableOf(frame, front.blank, { game, sitters, large: false, live: false });
  return events.flatMap((event) => front.narrate(event, table) ?? []).join(' ');
}

/** What was played, what the coach would have played, and why. */
export function SlipNote({ showing, slip }: { readonly showing: Showing; readonly slip: Slip }) {
  const words = spoken(REPLAY_WORDS);
  const step = showing.record.steps[slip.step];
  return (
    <dl class="slip-note">
      <dt>{words.played}</dt>
      <dd>{step && step.by !== 'host' && tell(showing, slip, step.move)}</dd>
      <dt>{words.better}</dt>
      <dd>{tell(showing, slip, slip.move)}</dd>
      <dd class="why">{spoken(showing.front.words).reasons[slip.reason]}</dd>
    </dl>
  );
}

interface Props {
  readonly showing: Showing;
  readonly review: Review;
  readonly onShow: (slip: Slip) => void;
  readonly onClose: () => void;
}

export function CoachSheet({ showing, review, onShow, onClose }: Props) {
  const words = spoken(REPLAY_WORDS);
  const { game, front, positions, sitters } = showing;

  function when({ step, cost }: Slip): string {
    const { round, rounds } = game.progress(game.shared(positions[step]?.state));
    const roundLine = spoken(BOARD_WORDS).roundOf(spoken(front.words).round, round, rounds);
    return `${roundLine} · ${words.cost(leftToRight(cost.toFixed(1)))}`;
  }

  return (
    <Sheet name="coach" title={words.coach} onClose={onClose}>
      <p class="muted" role="status" data-testid="coach-status" data-state={review.state}>
        {{ thinking: words.thinking, done: words.coachHelp, failed: words.coachFailed }[review.state]}
      </p>
      {review.state === 'thinking' ? (
        <progress value={review.steps} max={positions.length} aria-label={words.thinking} />
      ) : (
        sitters.map(({ name, look, bot }, seat) => {
          const slips = review.slips.filter((slip) => slip.seat === seat);
          return (
            <div key={seat} class="stack">
              <h3>
                <Avatar look={look} bot={bot} size={30} /> <bdi>{name}</bdi>
              </h3>
              {slips.length === 0 && review.state === 'done' && <p class="muted">{words.flawless}</p>}
              {slips.map((slip) => (
                <div key={slip.step} class="stack slip" data-testid="slip">
                  <strong>{when(slip)}</strong>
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
