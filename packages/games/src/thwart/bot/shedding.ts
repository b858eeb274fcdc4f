import { type Card, type SeatView } from '@facedown/engine';
import { mostAdditions } from '../additions.ts';
import { HIGH_ACE, isWild, pips, spend } from '../cards.ts';
import { needsOf } from '../contract.ts';
import { needOf, runStart } from '../groups.ts';
import { searchPlans } from '../solver/search.ts';
import { layOut, pose } from '../solver/solve.ts';
import { NO_PLAY, proposeLayDown, previewPlay, type PlayPreview } from '../preview.ts';
import type { Play, Thwart } from '../state.ts';

/** The most that can be played, and the cards that it leaves: those that fit nowhere. */
export interface Shedding {
  readonly play: Play;
  readonly dead: readonly Card[];
  /** The hand and the table after the lay-down alone. */
  readonly preview: PlayPreview;
}

export function shed(preview: PlayPreview, layDown: Play = NO_PLAY): Shedding {
  const additions = mostAdditions(preview);
  const added = additions.map(({ card }) => card);
  return { play: { ...layDown, additions }, dead: spend(preview.hand, added), preview };
}

function otherLayDowns({ own }: SeatView<Thwart>, count: number): Play[] {
  const problem = pose(own.hand, needsOf(own.contract));
  const plays: Play[] = [];
  searchPlans(problem.choices, count > 0 ? problem.wilds.length : -1, (plan) => {
    if (plan.bare === 0) plays.push({ ...NO_PLAY, groups: layOut(problem, plan) as Card[][] });
    return plays.length < count ? problem.wilds.length : -1;
  });
  return plays;
}

/** Of some ways to lay the contract down, the one that leaves the fewest dead cards. */
export function bestLayDown(view: SeatView<Thwart>, tries: number): Shedding | undefined {
  const proposed = proposeLayDown(view);
  if (!proposed) return undefined;
  return [proposed, ...otherLayDowns(view, tries - 1)]
    .flatMap((play) => {
      const preview = previewPlay(view, play);
      return 'code' in preview ? [] : [shed(preview, play)];
    })
    .reduce((best, each) => (each.dead.length < best.dead.length ? each : best));
}

/** What it costs to throw an addition away for a wild's sake: less than throwing the wild, which is half a card. */
const WILD_KEPT = 0.25;

/** From 0 to 1, how soon a run might grow to reach a card that fits nowhere yet. */
function promiseOf(card: Card, { groups }: PlayPreview): number {
  if (isWild(card)) return 1;
  const { rank, suit } = pips(card);
  const places = rank === 1 ? [1, HIGH_ACE] : [rank];
  const reaches = groups.flatMap((group) => {
    const need = needOf(group);
    if (need.kind !== 'run') return [];
    const mixed = need.suit === 'mixed';
    if (!mixed && !group.cards.some((other) => pips(other).suit === suit)) return [];
    const start = runStart(group.cards);
    return places
      .map((place) => Math.max(start - place, place - (start + group.cards.length - 1)))
      .filter((distance) => distance > 0)
      .map((distance) => (mixed ? 0.7 : 0.5) ** (distance - 1));
  });
  return Math.max(0, ...reaches);
}

/** The dead cards that a discard leaves, with up to half a card more for what it might have become. */
export function deadAfter(card: Card, { play, dead, preview }: Shedding): number {
  if (dead.includes(card)) return dead.length - 1 + promiseOf(card, preview) / 2;
  // A wild is dead only once the runs are full. It can take any added card's place, and is the better one to keep.
  const makesRoom = dead.some(isWild) && play.additions.some((addition) => addition.card === card);
  return makesRoom ? dead.length - 1 + WILD_KEPT : dead.length + 1;
}
