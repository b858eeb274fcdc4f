import { at, type Card, type SeatView } from '@facedown/engine';
import { mostAdditions } from '../additions.ts';
import { HIGH_ACE, isWild, pips, spend } from '../cards.ts';
import { needsOf } from '../contract.ts';
import { groupFault, needOf, runStart } from '../groups.ts';
import { searchPlans } from '../solver/search.ts';
import { layOut, pose } from '../solver/solve.ts';
import { NO_PLAY, proposeLayDown, previewPlay, type PlayPreview } from '../preview.ts';
import type { Play, Thwart } from '../state.ts';
import { fittingCards } from './fitting.ts';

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

/** Lay-downs with other ranks, suits and places for the runs, some of them at the price of a wild. */
function otherLayDowns({ own }: SeatView<Thwart>, count: number): Play[] {
  const problem = pose(own.hand, needsOf(own.contract), (shapes) => shapes);
  const plays: Play[] = [];
  searchPlans(problem.choices, problem.wilds.length, (plan) => {
    if (plan.bare === 0) plays.push({ ...NO_PLAY, groups: layOut(problem, plan) as Card[][] });
    return plays.length < count ? problem.wilds.length : -1;
  });
  return plays;
}

function shedAfter(layDown: Play, view: SeatView<Thwart>): Shedding[] {
  const preview = previewPlay(view, layDown);
  return 'code' in preview ? [] : [shed(preview, layDown)];
}

/** Puts dead cards into the groups for as long as that frees others that can be added. */
function withSwaps(shedding: Shedding, view: SeatView<Thwart>): Shedding {
  const { play, dead } = shedding;
  const needs = needsOf(view.own.contract);
  for (const card of new Set(dead)) {
    for (const [group, cards] of play.groups.entries()) {
      for (const [place, laid] of cards.entries()) {
        const swapped = cards.with(place, card);
        if (laid === card || groupFault(at(needs, group), swapped)) continue;
        const [other] = shedAfter({ ...NO_PLAY, groups: play.groups.with(group, swapped) }, view);
        if (other && other.dead.length < dead.length) return withSwaps(other, view);
      }
    }
  }
  return shedding;
}

function isBetter(one: Shedding, other: Shedding): boolean {
  const fitting = ({ preview }: Shedding): number => fittingCards(preview.groups, preview.hand).length;
  return (one.dead.length - other.dead.length || fitting(other) - fitting(one)) < 0;
}

/** Of some ways to lay the contract down, the one that leaves the fewest dead cards, and then the most that would fit. */
export function bestLayDown(view: SeatView<Thwart>, tries: number): Shedding | undefined {
  const proposed = proposeLayDown(view);
  if (!proposed) return undefined;
  if (tries === 1) return shedAfter(proposed, view)[0];
  return [proposed, ...otherLayDowns(view, tries - 1)]
    .flatMap((play) => shedAfter(play, view))
    .map((shedding) => withSwaps(shedding, view))
    .reduce((best, each) => (isBetter(each, best) ? each : best));
}

/** The most that a player can play, if their contract is down or met. */
export function sheddingOf(view: SeatView<Thwart>, tries: number): Shedding | undefined {
  const { hand, contract } = view.own;
  return contract === '' ? shed({ hand, groups: view.shared.groups }) : bestLayDown(view, tries);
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
  // A wild is dead only once the runs are full. It can take a played card's place, and is the better one to keep.
  const replaceable = [
    ...play.additions.map((addition) => addition.card),
    ...play.groups
      .map((cards) => cards.filter((each) => !isWild(each)))
      .flatMap((cards) => (cards.length > 1 ? cards : [])),
  ];
  const makesRoom = dead.some(isWild) && replaceable.includes(card);
  return makesRoom ? dead.length - 1 + WILD_KEPT : dead.length + 1;
}
