import { at, type Card, type SeatView } from '@facedown/engine';
import { HIGH_ACE, isWild, LONGEST_RUN, NONE, pips, rankAt, spend } from './cards.ts';
import { endsFor, extended, needOf, runStart, type End } from './groups.ts';
import type { Group } from './schema.ts';
import { stage, type Staged } from './staging.ts';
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

/** The runs compete for cards, and for wilds to bridge gaps with, so every way of growing them is tried. */
function extendRuns(runs: readonly Run[], hand: readonly Card[], homeless: readonly boolean[]): Extension {
  const wilds = hand.filter(isWild);
  const known = new Map<number, Extension>();

  const from = (index: number, used: number, spent: number): Extension => {
    const run = runs[index];
    if (!run) return NOTHING;
    const key = (used * (wilds.length + 1) + spent) * runs.length + index;
    const best = known.get(key) ?? grow(index, 'low', run.start - 1, run.length, used, spent);
    known.set(key, best);
    return best;
  };

  const grow = (index: number, end: End, place: number, length: number, used: number, spent: number) => {
    const run = at(runs, index);
    let best: Extension =
      end === 'low'
        ? grow(index, 'high', run.start + run.length, length, used, spent)
        : from(index + 1, used, spent);
    if (place < 1 || place > HIGH_ACE || length === LONGEST_RUN) return best;
    const onward = end === 'low' ? place - 1 : place + 1;
    const consider = (card: Card, gain: number, rest: Extension): void => {
      if (gain + rest.gain <= best.gain) return;
      best = { gain: gain + rest.gain, additions: [{ group: run.group, card, end }, ...rest.additions] };
    };
    let natural = false;
    for (const [slot, card] of hand.entries()) {
      const { rank, suit } = pips(card);
      if ((used >> slot) & 1 || rank !== rankAt(place) || (run.suit !== NONE && suit !== run.suit)) continue;
      natural = true;
      consider(card, homeless[slot] ? 1 : 0, grow(index, end, onward, length + 1, used | (1 << slot), spent));
    }
    // A wild is never better than the natural card: the two could change places.
    const wild = wilds[spent];
    if (wild && !natural) consider(wild, 0, grow(index, end, onward, length + 1, used, spent + 1));
    return best;
  };

  return from(0, 0, 0);
}

/** Additions, in a playable order, that place as many of the hand's cards as can be placed. */
export function mostAdditions({ hand, groups }: Staged): Addition[] {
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
  const staged = stage(view, play);
  if ('code' in staged || (view.own.contract !== '' && play.groups.length === 0)) return play;
  return { ...play, additions: [...play.additions, ...mostAdditions(staged)] };
}
