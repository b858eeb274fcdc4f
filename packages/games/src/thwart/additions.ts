import { at, type Card, type SeatView } from '@facedown/engine';
import { HIGH_ACE, isWild, LONGEST_RUN, NONE, pips, rankAt, spend } from './cards.ts';
import { endsFor, extended, needOf, runStart, type End } from './groups.ts';
import type { Group } from './schema.ts';
import { lowestOf } from './solver/matching.ts';
import { countOf, type CardSet } from './solver/shapes.ts';
import { previewPlay, type PlayPreview } from './preview.ts';
import type { Addition, Play, Thwart } from './state.ts';

interface Run {
  readonly group: number;
  readonly start: number;
  readonly length: number;
  readonly suit: number;
}

/** Additions to runs, and how many cards they place that no other group would take. */
interface Extension {
  readonly gain: number;
  readonly additions: readonly Addition[];
}

const NOTHING: Extension = { gain: 0, additions: [] };

function runsOf(groups: readonly Group[]): Run[] {
  return groups.flatMap((each, group) => {
    const need = needOf(each);
    if (need.kind !== 'run') return [];
    const { cards } = each;
    const suit = need.suit === 'mixed' ? NONE : Math.max(...cards.map((card) => pips(card).suit));
    return [{ group, start: runStart(cards), length: cards.length, suit }];
  });
}

/** `first` and then `rest`, if together they gain more than `best`. */
function better(best: Extension, first: Addition, gain: number, rest: Extension): Extension {
  return gain + rest.gain > best.gain
    ? { gain: gain + rest.gain, additions: [first, ...rest.additions] }
    : best;
}

/** For each place of a run, the cards that could fill it. */
function fittingIn({ suit }: Run, hand: readonly Card[]): CardSet[] {
  return Array.from({ length: HIGH_ACE + 1 }, (_, place) =>
    cardsWhere(
      hand,
      (card) => pips(card).rank === rankAt(place) && (suit === NONE || pips(card).suit === suit),
    ),
  );
}

function cardsWhere(hand: readonly Card[], test: (card: Card, slot: number) => boolean): CardSet {
  return hand.reduce(
    (cards, card, slot) => (!isWild(card) && test(card, slot) ? cards | (1 << slot) : cards),
    0,
  );
}

/** The cards that a run could reach at either end, if it had the hand and so many wilds to itself. */
function reachOf(run: Run, fitting: readonly CardSet[], wilds: number): CardSet {
  let cards = 0;
  for (const [first, onward] of [
    [run.start - 1, -1],
    [run.start + run.length, 1],
  ] as const) {
    let gaps = 0;
    for (let place = first; place >= 1 && place <= HIGH_ACE && gaps <= wilds; place += onward) {
      cards |= at(fitting, place);
      if (at(fitting, place) === 0) gaps++;
    }
  }
  return cards;
}

/**
 * The runs compete for cards, and for wilds to bridge gaps with, so every way of growing them is tried, except those
 * that cannot beat one already found.
 */
function extendRuns(runs: readonly Run[], hand: readonly Card[], homeless: readonly boolean[]): Extension {
  const wilds = hand.filter(isWild);
  const wanted = cardsWhere(hand, (_, slot) => at(homeless, slot));
  const fitting = runs.map((run) => fittingIn(run, hand));
  // By wilds spent and then by run: what that run and the later ones could reach.
  const reach = Array.from({ length: wilds.length + 1 }, (_, spent) => {
    const each = runs.map((run, index) => reachOf(run, at(fitting, index), wilds.length - spent));
    return each.map((__, index) => each.slice(index).reduce((all, cards) => all | cards));
  });
  const suitsInRuns = new Set(runs.map(({ suit }) => suit));
  // For each card, those that could change places with it.
  const alike = hand.map((card, slot) => {
    const { rank, suit } = pips(card);
    const sameUse = (other: number): boolean =>
      other === suit || !(suitsInRuns.has(other) || suitsInRuns.has(suit));
    return cardsWhere(
      hand,
      (other, place) =>
        pips(other).rank === rank && homeless[place] === homeless[slot] && sameUse(pips(other).suit),
    );
  });
  const known = new Map<number, Extension>();

  const from = (index: number, used: CardSet, spent: number): Extension => {
    const run = runs[index];
    if (!run) return NOTHING;
    const key = ((used & at(at(reach, spent), index)) * (wilds.length + 1) + spent) * runs.length + index;
    const best = known.get(key) ?? grow(index, 'low', run.start - 1, run.length, used, spent);
    known.set(key, best);
    return best;
  };

  const grow = (index: number, end: End, place: number, length: number, used: CardSet, spent: number) => {
    const run = at(runs, index);
    let best: Extension =
      end === 'low'
        ? grow(index, 'high', run.start + run.length, length, used, spent)
        : from(index + 1, used, spent);
    if (place < 1 || place > HIGH_ACE || length === LONGEST_RUN) return best;
    // With every wild counted, since this run may have spent some to come this far.
    const most = countOf(wanted & ~used & at(at(reach, 0), index));
    const onward = end === 'low' ? place - 1 : place + 1;
    const naturals = at(at(fitting, index), place) & ~used;
    for (let untried = naturals; untried !== 0 && best.gain < most;) {
      const slot = lowestOf(untried);
      untried &= ~at(alike, slot);
      const rest = grow(index, end, onward, length + 1, used | (1 << slot), spent);
      best = better(best, { group: run.group, card: at(hand, slot), end }, homeless[slot] ? 1 : 0, rest);
    }
    // A wild is never better than the natural card: the two could change places.
    const wild = wilds[spent];
    if (wild && naturals === 0 && best.gain < most) {
      const rest = grow(index, end, onward, length + 1, used, spent + 1);
      best = better(best, { group: run.group, card: wild, end }, 0, rest);
    }
    return best;
  };

  return from(0, 0, 0);
}

/** Additions, in a playable order, that place as many of the hand's cards as can be placed. */
export function mostAdditions({ hand, groups }: PlayPreview): Addition[] {
  const heaps = groups.filter((group) => needOf(group).kind !== 'run');
  const homeless = hand.map((card) => heaps.every((heap) => endsFor(heap, card).length === 0));
  const additions = [...extendRuns(runsOf(groups), hand, homeless).additions];
  const table = [...groups];
  const apply = ({ group, card, end }: Addition): void => {
    table[group] = extended(at(table, group), card, end);
  };
  additions.forEach(apply);
  const rest = spend(
    hand,
    additions.map(({ card }) => card),
  );
  for (const card of [...rest.filter((each) => !isWild(each)), ...rest.filter(isWild)]) {
    const places = table.flatMap((each, group) => endsFor(each, card).map((end) => ({ group, card, end })));
    const place = places.find(({ group }) => heaps.includes(at(groups, group))) ?? places[0];
    if (!place) continue;
    additions.push(place);
    apply(place);
  }
  return additions;
}

/** The play with every further card added that can be. It is unchanged if it has a fault or lacks the lay-down. */
export function withAllAdditions(view: SeatView<Thwart>, play: Play): Play {
  const preview = previewPlay(view, play);
  if ('code' in preview || (view.own.contract !== '' && play.groups.length === 0)) return play;
  return { ...play, additions: [...play.additions, ...mostAdditions(preview)] };
}
