import type { PastMatch, Recall, TableClient } from '@facedown/client';
import type { Seen } from './seen.ts';

/** Someone who has been away for many matches finds the others in the league. */
const MOST_MATCHES = 3;

/** What a returning person has not had on their screen. */
export interface Missed {
  /** The match that `steps` and `scores` belong to. */
  readonly match: number;
  /** Their own matches that have ended and left the table, oldest first. */
  readonly matches: readonly PastMatch[];
  readonly steps: Recall['steps'];
  /** False if there are earlier steps, which the server no longer has at hand. */
  readonly isWhole: boolean;
  readonly scores: Recall['scores'];
}

export async function missedSince(remote: TableClient, seen: Seen | undefined): Promise<Missed> {
  const { table, frame, seat, member, game } = remote;
  const lastGone = frame ? table.match - 1 : table.match;
  const recall: Recall = frame && seat !== undefined ? await remote.recall() : { steps: [], isWhole: true };
  const [first] = recall.steps;
  // A whole list starts with the deal, or else with a move that the viewer made, here or on another device.
  const ownStep = recall.isWhole && first && first.step > 0 ? first.step : undefined;
  const known = seen?.match === table.match ? seen : { step: -1, round: 0 };
  const seenStep = Math.max(known.step, ownStep ?? -1);
  const { scores } = recall;
  const isNewScore =
    scores &&
    !frame?.result &&
    scores.step >= (first?.step ?? 0) &&
    game.progress(scores.shared).round > known.round;

  const ended = seen?.ended ?? (ownStep === undefined ? lastGone - 1 : lastGone);
  const history = Math.max(ended, 0) < lastGone ? await remote.history() : [];
  const name = table.members.find(({ id }) => id === member)?.name;
  const isOwn = ({ players }: PastMatch): boolean => players.some((each) => !each.bot && each.name === name);
  return {
    match: table.match,
    matches: history
      .filter((past) => past.match > ended && past.match <= lastGone && isOwn(past))
      .slice(0, MOST_MATCHES)
      .toReversed(),
    steps: recall.steps.filter(({ step }) => step > seenStep),
    isWhole: recall.isWhole || !first || first.step <= seenStep + 1,
    scores: isNewScore ? scores : undefined,
  };
}
