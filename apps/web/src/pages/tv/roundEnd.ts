// When scores cover the cards. Nobody can press a button on a television, so it goes by the clock.

/** The turned-up cards are seen first. */
const REVEAL_MS = 3500;
/** Scores stay so long even if the next round has begun. */
const LEAST_MS = 5000;
/** While the table waits for Ready, the scores and the cards take turns. */
const SCORES_MS = 14_000;
const CARDS_MS = 8000;
const WINNER_MS = 20_000;

/** A round's end. Its times are on the scale of `performance.now()`. */
export interface RoundEnd {
  readonly scoredAt: number;
  /** This screen saw it happen, and did not arrive afterwards. */
  readonly wasSeen: boolean;
  readonly endsMatch: boolean;
  readonly nextRoundAt?: number;
}

export interface Display {
  /** After `done`, nothing more is shown of this round. */
  readonly shows: 'cards' | 'scores' | 'done';
  readonly until: number;
}

const DONE: Display = { shows: 'done', until: Infinity };

export function displayAt(
  { scoredAt, wasSeen, endsMatch, nextRoundAt = Infinity }: RoundEnd,
  now: number,
): Display {
  const start = Math.min(scoredAt + (wasSeen ? REVEAL_MS : 0), nextRoundAt);
  if (now < start) return { shows: 'cards', until: start };
  if (endsMatch || now >= nextRoundAt) {
    const until = start + (endsMatch ? WINNER_MS : LEAST_MS);
    return now < until ? { shows: 'scores', until } : DONE;
  }
  const lap = now - ((now - start) % (SCORES_MS + CARDS_MS));
  return now < lap + SCORES_MS
    ? { shows: 'scores', until: lap + SCORES_MS }
    : { shows: 'cards', until: lap + SCORES_MS + CARDS_MS };
}
