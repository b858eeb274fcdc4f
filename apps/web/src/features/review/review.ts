// The coach's work on a finished match: what each decision cost, and how that moved the chances of winning.
import { at, eventsFor, READY, seatView, seededRng, sum } from '@facedown/engine';
import type { Advice, Bot, Game, MatchRecord, Position, Seat } from '@facedown/engine';
import type { Forecast } from '@facedown/games/chances';

/** A decision that the coach would have made otherwise. */
export interface Mistake extends Advice {
  /** The step at which the player was deciding. */
  readonly step: number;
  readonly seat: Seat;
}

export interface FinishedMatch {
  readonly game: Game;
  readonly record: MatchRecord;
  readonly positions: readonly Position[];
}

/** What the coach makes of one seat. */
export interface Judgement {
  /** The few that are shown, costliest first. */
  readonly mistakes: readonly Mistake[];
  /** The cost of all that the player decided. */
  readonly total: number;
  /** By side, what all the seat's moves did to its chance of winning, beside the coach's moves. */
  readonly effects: readonly number[];
}

const MISTAKES_SHOWN = 3;

/** Yields for each step: the seat's mistake, if it made one. It is judged by its own view. */
export function* mistakesOf(
  { game, record, positions }: FinishedMatch,
  bot: Bot,
  seat: Seat,
): Generator<Mistake | undefined> {
  let memory = bot.blank;
  for (const { state, events, step } of positions) {
    const view = seatView(game, state, seat);
    memory = bot.observe(memory, view, eventsFor(events, seat));
    const next = record.steps[step];
    const isDeciding = next && next.by !== 'host' && next.seat === seat && next.move.type !== READY.type;
    const advice = isDeciding && bot.advise({ view, memory }, seededRng(`coach ${step}`), next.move);
    yield advice && advice.cost > 0 ? { ...advice, step, seat } : undefined;
  }
}

/** By side, the change in its chance when a mistake's cost is charged. No slip can cost more of a chance than there was. */
function effectOf({ seat, cost }: Mistake, position: Position, forecast: Forecast): number[] {
  const before = forecast.chances(position);
  return forecast.chances(position, { seat, cost }).map((chance, side) => chance - at(before, side));
}

/** Sums up one seat's mistakes. */
export function judge(
  { record: { steps }, positions }: FinishedMatch,
  forecast: Forecast | undefined,
  mistakes: readonly Mistake[],
): Judgement {
  const seat = mistakes[0]?.seat;
  const isPerson = steps.some((step) => step.by === 'person' && step.seat === seat);
  // A person is not blamed for what a bot or the clock played in their seat.
  const own = mistakes.filter(({ step }) => !isPerson || steps[step]?.by === 'person');
  const each = forecast
    ? mistakes.map((mistake) => effectOf(mistake, at(positions, mistake.step), forecast))
    : [];
  return {
    mistakes: own
      .filter(({ cost }) => cost >= (forecast?.unit.least ?? 0))
      .toSorted((a, b) => b.cost - a.cost)
      .slice(0, MISTAKES_SHOWN),
    total: sum(own.map(({ cost }) => cost)),
    effects: [...new Set(forecast?.sides)].map((side) => sum(each.map((effects) => at(effects, side)))),
  };
}

/** How one side's chance went from an even share to its result. The parts are whole per cents, and add up. */
export interface Account {
  readonly start: number;
  readonly own: number;
  readonly others: number;
  readonly cards: number;
  readonly end: number;
}

const percent = (share: number): number => Math.round(100 * share) || 0;

/** What the decisions do not explain is put down to the cards. `last` is each side's chance at the last step. */
export function accountFor(
  side: number,
  sides: readonly number[],
  judgements: readonly Judgement[],
  last: readonly number[],
): Account {
  const effect = (isCounted: (other: number) => boolean): number =>
    percent(sum(judgements.map(({ effects }, seat) => (isCounted(at(sides, seat)) ? at(effects, side) : 0))));
  const [start, end] = [percent(1 / last.length), percent(at(last, side))];
  const [own, others] = [effect((other) => other === side), effect((other) => other !== side)];
  return { start, own, others, cards: end - start - own - others, end };
}
