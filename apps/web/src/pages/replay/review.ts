import { eventsFor, READY, replay, seatView, seededRng } from '@facedown/engine';
import type { Advice, Bot, Game, MatchRecord, Seat } from '@facedown/engine';

/** A decision that the coach would have made otherwise. */
export interface Mistake extends Advice {
  /** The step at which the player was deciding. */
  readonly step: number;
  readonly seat: Seat;
}

const SLIPS_A_SEAT = 3;
/** Below this, a difference is as likely the noise of the coach's own sampling. */
const LEAST_COST = 0.1;

/** Goes through a match, and yields after each step with its mistake, if it was one. Each seat is judged by its own view. */
export function* review(game: Game, bot: Bot, record: MatchRecord): Generator<Mistake | undefined> {
  const people = new Set(record.steps.flatMap((step) => (step.by === 'person' ? [step.seat] : [])));
  let memories = record.names.map(() => bot.blank);
  for (const { state, events, step } of replay(game, record, record.steps)) {
    memories = memories.map((memory, seat) =>
      bot.observe(memory, seatView(game, state, seat), eventsFor(events, seat)),
    );
    const next = record.steps[step];
    // A person is not blamed for what a bot or the clock played in their seat.
    const isOwn = next && next.by !== 'host' && (next.by === 'person' || !people.has(next.seat));
    if (!isOwn || next.move.type === READY.type) {
      yield undefined;
      continue;
    }
    const { seat, move } = next;
    const knowledge = { view: seatView(game, state, seat), memory: memories[seat] };
    const advice = bot.advise(knowledge, seededRng(`coach ${step}`), move);
    yield advice.cost >= LEAST_COST ? { ...advice, step, seat } : undefined;
  }
}

/** Each seat's worst few, costliest first. */
export function costliest(mistakes: readonly Mistake[]): Mistake[] {
  const ranked = mistakes.toSorted((a, b) => b.cost - a.cost);
  return ranked.filter(
    (mistake) => ranked.filter(({ seat }) => seat === mistake.seat).indexOf(mistake) < SLIPS_A_SEAT,
  );
}
