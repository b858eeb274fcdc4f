import { at } from '@facedown/engine';
import { total, type Grid } from './columns.ts';
import type { Outlook } from './outlook.ts';
import { downIn, Turn } from './turn.ts';

/** The same for any order of the columns. */
function keyOf([{ id: a }, { id: b }, { id: c }]: Grid): number {
  const low = Math.min(a, b, c);
  const high = Math.max(a, b, c);
  return (low << 20) | ((a + b + c - low - high) << 10) | high;
}

function remembering(value: (grid: Grid) => number): (grid: Grid) => number {
  const known = new Map<number, number>();
  return (grid) => {
    const key = keyOf(grid);
    const found = known.get(key) ?? value(grid);
    known.set(key, found);
    return found;
  };
}

/** The value of staying in for a lap, from the values that follow if a rival goes out in it and if none does. */
function stayingIn(
  { endings, lapCosts, rules }: Outlook,
  lap: number,
  ended: number,
  goingOn: number,
): number {
  const ending = at(endings, lap);
  // With a last lap, the rivals would have had their next turn even if this seat had gone out.
  const cost = at(lapCosts, lap) * (rules.lastLap ? 1 - ending : 1);
  return cost + ending * ended + (1 - ending) * goingOn;
}

/**
 * This turn, valued by playing the seat's next one over every card that it might be offered or draw. A value is
 * its expected score for the hole plus what the rivals gain meanwhile. A third turn measured no better.
 */
export function thisTurn(outlook: Outlook): Turn {
  const { asItStands, afterThisTurn, afterNextTurn, endings, gifts, rules } = outlook;
  const score = (grid: Grid): number => total(asItStands, grid);
  if (outlook.lastTurn) return new Turn(outlook, asItStands, score, gifts);

  const laterLaps = endings.slice(1).reduceRight((later, _, lap) => stayingIn(outlook, lap + 1, 0, later), 0);
  // Turning a card up on the last turn changes no score.
  const last = new Turn({ ...outlook, rules: { ...rules, flipOnDiscard: 'never' } }, asItStands, score);
  const next = new Turn(outlook, afterNextTurn, (grid) =>
    downIn(grid) === 0 ? score(grid) : total(afterNextTurn, grid) + laterLaps,
  );
  const ending = remembering((grid) =>
    downIn(grid) === 0
      ? score(grid)
      : stayingIn(outlook, 0, rules.lastLap ? last.starting(grid) : score(grid), next.starting(grid)),
  );
  return new Turn(outlook, afterThisTurn, ending, gifts);
}
