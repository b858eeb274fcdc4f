import { clockwiseFrom, type Seat } from '@facedown/engine';
import { placesOf, type Move, type Place, type Skru } from '@facedown/games/skru';
import { spoken, type BoardContext, type TapEffect } from '../../board/kit.ts';

/** The first part of a move that takes more than one tap. */
export interface Draft {
  /** What a tap on one of your cards will do, at the start of a turn. */
  readonly aim?: 'take' | 'replicate';
  /** The cards chosen so far for a swap or an eye. */
  readonly picks: readonly Place[];
}

export type SkruTable = BoardContext<Skru, Draft>;
export type SkruEffect = TapEffect<Skru, Draft>;

export const BLANK: Draft = { picks: [] };

export function samePlace(a: Place, b: Place): boolean {
  return a.seat === b.seat && a.slot === b.slot;
}

export function swapOf(mine: Place, theirs: Place): Move {
  return { type: 'swap', slot: mine.slot, otherSeat: theirs.seat, otherSlot: theirs.slot };
}

export function aiming({ local }: SkruTable, aim: Draft['aim']): SkruEffect {
  return { local: local.aim === aim ? BLANK : { aim, picks: [] } };
}

function isShielded({ view: { shared }, seat: viewer }: SkruTable, seat: Seat): boolean {
  return shared.rules.shieldCaller && seat === shared.caller && seat !== viewer;
}

/** Whether the viewer's next tap should be on one of this seat's cards. */
export function isWanted(table: SkruTable, seat: Seat): boolean {
  const { phase, power } = table.view.shared;
  const { aim, picks } = table.local;
  const own = seat === table.seat;
  const pickedOwn = picks[0] && picks[0].seat === table.seat;
  if (!table.acting) return false;
  if (phase !== 'power') return own && (phase === 'place' || aim !== undefined);
  if (power === 'swap') return !isShielded(table, seat) && pickedOwn !== own;
  if (power !== 'eye') return own === (power !== 'spy');
  return pickedOwn !== !own && (own || picks.every((pick) => pick.seat !== seat));
}

function pickForSwap(table: SkruTable, place: Place): SkruEffect {
  const [first] = table.local.picks;
  const own = place.seat === table.seat;
  if (isShielded(table, place.seat)) return { say: spoken('skru').refusals['caller-shielded'] };
  if (!first || (first.seat === table.seat) === own) return { local: { picks: [place] } };
  return { move: own ? swapOf(place, first) : swapOf(first, place) };
}

/** Two of your own or one of each opponent's. A pick of the other sort starts afresh. */
function pickForEye(table: SkruTable, place: Place, { onward }: { onward: boolean }): SkruEffect {
  const { shared } = table.view;
  const own = place.seat === table.seat;
  const kept = table.local.picks.filter(({ seat }) =>
    own ? seat === place.seat : seat !== place.seat && seat !== table.seat,
  );
  const picks = [...kept, place].toSorted((a, b) => a.seat - b.seat || a.slot - b.slot);
  const wanted = own ? Math.min(2, placesOf(shared, place.seat).length) : shared.players.length - 1;
  if (picks.length === wanted) return { move: { type: 'look', places: picks } };
  const next = own
    ? place.seat
    : clockwiseFrom(place.seat, shared.players.length).find(
        (seat) => seat !== table.seat && picks.every((pick) => pick.seat !== seat),
      );
  return { local: { picks }, enlarge: onward ? next : undefined };
}

/** What a tap on a card in a hand means. In a close-up, an eye goes `onward` to the next hand by itself. */
export function tapOn(table: SkruTable, place: Place, { onward }: { onward: boolean }): SkruEffect {
  const { phase, power } = table.view.shared;
  const { aim, picks } = table.local;
  const { slot } = place;
  if (!table.acting || phase !== 'power') {
    if (table.acting && phase === 'choose' && !aim) return { say: spoken('skru').refusals['choose-first'] };
    return { move: { type: aim ?? 'keep', slot } };
  }
  if (power !== 'spy' && picks.some((pick) => samePlace(pick, place))) {
    return { local: { picks: picks.filter((pick) => !samePlace(pick, place)) } };
  }
  if (power === 'swap') return pickForSwap(table, place);
  if (power === 'eye') return pickForEye(table, place, { onward });
  if (power !== 'replica') return { move: { type: 'look', places: [place] } };
  return place.seat === table.seat
    ? { move: { type: 'shed', slot } }
    : { say: spoken('skru').prompts.power.replica };
}

/** Leaves the coach's move one tap away. */
export function prepare({ view: { shared } }: SkruTable, move: Move): Draft {
  if (move.type === 'take' || move.type === 'replicate') return { aim: move.type, picks: [] };
  if (move.type === 'swap') return { picks: [{ seat: move.otherSeat, slot: move.otherSlot }] };
  if (move.type !== 'look') return BLANK;
  // A rival's card may be too small to tap, and is then pointed out as a pick.
  return { picks: shared.power === 'spy' ? move.places : move.places.slice(0, -1) };
}
