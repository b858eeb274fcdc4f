import { allSeats, at, type Seat } from '@facedown/engine';
import { progressLine } from '../../board/lines.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { Button, Choice } from '../../shared/ui/controls.tsx';
import { commas, isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { Chances, Luck } from './Chances.tsx';
import type { Review } from './coaching.ts';
import { describeMove, type ReplayedMatch } from './describeMove.ts';
import { costLine } from './figures.ts';
import { Badge, type Comparison } from './marks.tsx';
import './review.css';
import { accountFor, type Mistake } from './review.ts';

interface Noted {
  readonly match: ReplayedMatch;
  readonly review: Review;
  readonly mistake: Mistake;
}

export function comparisonOf({ record }: ReplayedMatch, { step, move }: Mistake): Comparison {
  const made = at(record.steps, step);
  return { played: made.by === 'host' ? move : made.move, better: move };
}

/** What was played, what the coach would have played, and why. */
function MistakeNote({ match, mistake }: Omit<Noted, 'review'>) {
  const words = spoken('replay');
  const moves = comparisonOf(match, mistake);
  return (
    <div class="mistake-note">
      {(['played', 'better'] as const).map((kind) => (
        <p key={kind}>
          <Badge kind={kind} /> <b>{words[kind]}</b>{' '}
          <span data-testid={kind}>{describeMove(match, mistake, moves[kind])}</span>
        </p>
      ))}
      <p class="why" data-testid="why">
        {match.ui.words().reasons[mistake.reason]}
      </p>
    </div>
  );
}

function Cost({ review, mistake }: Omit<Noted, 'match'>) {
  return (
    <strong class="mistake-cost" data-testid="cost">
      {spoken('replay').cost({ cost: costLine(mistake.cost, review.odds?.unit) })}
    </strong>
  );
}

/** The same, in the dock while the table shows that decision. */
export function CoachNote({ onClose, ...noted }: Noted & { readonly onClose: () => void }) {
  const words = spoken('replay');
  return (
    <div class="coach-note" data-testid="coach-note" tabIndex={0} role="group" aria-label={words.coach}>
      <button
        type="button"
        class="button quiet round"
        data-testid="dismiss-note"
        aria-label={words.dismiss}
        onClick={onClose}
      >
        <Icon name="close" />
      </button>
      <Cost {...noted} />
      <MistakeNote {...noted} />
    </div>
  );
}

interface Props {
  readonly match: ReplayedMatch;
  readonly review: Review;
  readonly seat: Seat;
  readonly onSeat: (seat: Seat) => void;
  readonly onShow: (mistake: Mistake) => void;
  readonly onRetry: (mistake: Mistake) => void;
  readonly onClose: () => void;
}

function Mistakes({ match, review, seat, onShow, onRetry }: Props) {
  const words = spoken('replay');
  const { game, ui, positions } = match;
  const judgement = review.judgements[seat];
  if (!judgement) return null;
  const { mistakes, total } = judgement;
  const when = ({ step }: Mistake): string =>
    progressLine(ui.words().round, game.progress(game.shared(at(positions, step).state)));
  return (
    <section class="stack">
      <h3>{words.costliest}</h3>
      {mistakes.length === 0 && <p class="muted">{words.flawless}</p>}
      {mistakes.map((mistake, rank) => (
        <div key={mistake.step} class="review-card stack" data-testid="mistake">
          <div class="mistake-head">
            <span class="mistake-rank">{rank + 1}</span>
            <span class="muted">{when(mistake)}</span>
            <Cost review={review} mistake={mistake} />
          </div>
          <MistakeNote match={match} mistake={mistake} />
          <div class="mistake-actions">
            <Button id="show-mistake" icon="eye" onClick={() => onShow(mistake)}>
              {words.show}
            </Button>
            <Button id="retry-mistake" icon="again" look="quiet" onClick={() => onRetry(mistake)}>
              {words.retry}
            </Button>
          </div>
        </div>
      ))}
      {mistakes.length > 0 && (
        <p class="muted">{words.coachHelp({ total: costLine(total, review.odds?.unit) })}</p>
      )}
    </section>
  );
}

/** One player's match: the chances, the costliest decisions, and what was luck. */
export function CoachSheet(props: Props) {
  const { match, review, seat, onSeat, onClose } = props;
  const words = spoken('replay');
  const { state, odds } = review;
  const nameOf = (each: Seat): string => isolate(at(match.occupants, each).name);
  const seats = allSeats(match.occupants.length);
  const judgements = review.judgements.flatMap((judgement) => judgement ?? []);
  return (
    <Sheet name="coach" title={words.coach} onClose={onClose}>
      <Choice
        id="review-seat"
        label={words.player}
        value={seat}
        values={seats}
        word={nameOf}
        onChange={onSeat}
      />
      <div class="review" data-testid="review-body" data-state={state}>
        {odds && (
          <section class="stack">
            <h3>{words.chances}</h3>
            <Chances
              match={match}
              odds={odds}
              seat={seat}
              mistakes={review.judgements[seat]?.mistakes ?? []}
            />
          </section>
        )}
        <Mistakes {...props} />
        {odds && state === 'done' && (
          <section class="stack">
            <h3>{words.luck}</h3>
            <Luck
              name={commas(seats.filter((each) => odds.sides[each] === odds.sides[seat]).map(nameOf))}
              account={accountFor(at(odds.sides, seat), odds.sides, judgements, odds.byStep.at(-1) ?? [])}
            />
          </section>
        )}
      </div>
      <p
        class={state === 'done' ? 'spoken-only' : 'muted'}
        role="status"
        data-testid="coach-status"
        data-state={state}
      >
        {words.states[state]}
      </p>
      {state === 'thinking' && <progress value={review.progress} aria-label={words.states.thinking} />}
      {state === 'failed' && (
        <Button id="reload" look="primary" onClick={() => location.reload()}>
          {spoken('app').retry}
        </Button>
      )}
    </Sheet>
  );
}
