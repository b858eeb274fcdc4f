import { HIGH_ACE, rankAt, type Pips } from '../cards.ts';
import type { Need } from '../contract.ts';
import { EMPTY } from '../solver/matching.ts';
import { searchPlans, type Plan } from '../solver/search.ts';
import type { Shape } from '../solver/shapes.ts';
import { closestPlan, pose, type Problem } from '../solver/solve.ts';
import type { Unseen } from './unseen.ts';
import { turnsForBoth, turnsToFill, turnsToFind, type Hole } from './wait.ts';

/** Past this many plans only the nearest are gathered, and at twice as many the search stops. */
const BUDGET = 80;

/** The plans that lack at most one card more than the nearest does. */
export function plansNear({ naturals, wilds, choices }: Problem, needs: readonly Need[]): Plan[] {
  const closest = closestPlan(pose([...naturals, ...wilds], needs));
  const least = Math.max(closest.gaps, wilds.length);
  const plans: Plan[] = [];
  searchPlans(choices, least + 1, (plan) => {
    plans.push(plan);
    if (plans.length >= 2 * BUDGET) return -1;
    return plans.length >= BUDGET ? least : least + 1;
  });
  // A search that was cut short may not have reached the nearest.
  return plans.length >= 2 * BUDGET ? [closest, ...plans] : plans;
}

function outsAt({ need, rank, suit }: Shape, index: number, unseen: Unseen): number {
  return unseen.count(need.kind === 'run' ? rankAt(rank + index) : rank, suit);
}

/** The turns to meet the contract by this plan, without the card in the place that `lost` names, if any. */
export function turnsToMeet({ shapes, cardAt }: Plan, lost: number, wilds: number, unseen: Unseen): number {
  const holes: Hole[] = [];
  let wanted = -wilds;
  let forNaturals = 0;
  let place = 0;
  for (const shape of shapes) {
    const { size, kind } = shape.need;
    let gaps = 0;
    for (let index = 0; index < size; index++, place++) {
      if (cardAt[place] !== EMPTY && place !== lost) continue;
      gaps++;
      if (kind === 'run') holes.push({ outs: outsAt(shape, index, unseen), places: 1 });
    }
    if (gaps === 0) continue;
    const outs = outsAt(shape, 0, unseen);
    if (kind === 'set' || kind === 'suit') holes.push({ outs, places: gaps });
    const bare = gaps === size;
    if (bare)
      forNaturals = turnsForBoth(forNaturals, turnsToFind(kind === 'run' ? outs * size : outs, unseen));
    wanted += bare ? gaps - 1 : gaps;
  }
  return turnsForBoth(forNaturals, turnsToFill(holes, wanted, unseen));
}

/** The ranks and suits that could be added once this plan is down, with `NONE` for any. */
export function openings({ shapes }: Plan): Pips[] {
  return shapes.flatMap(({ need, rank, suit }) => {
    if (need.kind === 'card') return [];
    if (need.kind !== 'run') return [{ rank, suit }];
    const ends = [rank - 1, rank + need.size].filter((place) => place >= 1 && place <= HIGH_ACE);
    return ends.map((place) => ({ rank: rankAt(place), suit }));
  });
}
