import { at, clockwiseFrom, NOBODY, type Seat } from '@facedown/engine';
import {
  isShielded,
  opponentsOf,
  placesOf,
  type Move,
  type Place,
  type Power,
  type Skru,
} from '@facedown/games/skru';
import { spoken, type BoardContext, type TapEffect } from '../../board/kit.ts';

/** The first part of a move that takes more than one tap. */
export interface Draft {
  /** What a tap on one of your cards will do, at the start of a turn. */
  readonly aim?: 'take' | 'replicate';
  /** The cards chosen so far for a swap, a gift or an eye. */
  readonly picks: readonly Place[];
  /** The power that a Wild card is being used as. */
  readonly use?: Power;
  /** The sheet is open in which a Wild card's power, or the thief, is chosen. */
  readonly isChoosing?: boolean;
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

export function aiming({ local, view }: SkruTable, aim: Draft['aim']): SkruEffect {
  if (view.shared.centre === 'thief') return { say: spoken('skru').refusals['thief-stays'] };
  return { local: local.aim === aim ? BLANK : { aim, picks: [] } };
}

/** The power that taps are for. A Wild card is `any` until its use is chosen. */
export function powerInUse({ view: { shared }, local }: SkruTable): Power | '' {
  return shared.power === 'any' ? (local.use ?? 'any') : shared.power;
}

/** Whether the viewer is using a power for which the cards of other seats are tapped. */
export function picksOthers(table: SkruTable): boolean {
  return table.acting && !['', 'give', 'ping', 'any'].includes(powerInUse(table));
}

/** Those who can be given a card now. */
export function receivers({ view: { shared } }: SkruTable): Seat[] {
  return opponentsOf(shared, shared.active).filter((seat) => !isShielded(shared, seat));
}

export function withPicks({ local }: SkruTable, picks: readonly Place[]): SkruEffect {
  return { local: { use: local.use, picks } };
}

function isOpponent({ view: { shared } }: SkruTable, seat: Seat): boolean {
  return opponentsOf(shared, shared.active).includes(seat);
}

/** Whether the viewer's next tap should be on one of this seat's cards. */
export function isWanted(table: SkruTable, seat: Seat): boolean {
  const { shared } = table.view;
  const { aim, picks } = table.local;
  const own = seat === table.seat;
  const pickedOwn = picks[0] && picks[0].seat === table.seat;
  if (!table.acting) return false;
  switch (powerInUse(table)) {
    case '':
      return own && (shared.phase === 'place' || shared.phase === 'swapOrLeave' || aim !== undefined);
    case 'peek':
    case 'replica':
    case 'give':
      return own;
    case 'spy':
    case 'seeSwap':
      return isOpponent(table, seat);
    case 'swap':
      return !isShielded(shared, seat) && pickedOwn !== own;
    case 'eye':
      if (own) return pickedOwn !== false;
      return !pickedOwn && isOpponent(table, seat) && picks.every((pick) => pick.seat !== seat);
    case 'ping':
    case 'any':
      return false;
  }
}

function pickForSwap(table: SkruTable, place: Place): SkruEffect {
  const [first] = table.local.picks;
  const own = place.seat === table.seat;
  if (isShielded(table.view.shared, place.seat)) return { say: spoken('skru').refusals['caller-shielded'] };
  if (!first || (first.seat === table.seat) === own) return withPicks(table, [place]);
  return { move: own ? swapOf(place, first) : swapOf(first, place) };
}

/** With more than one receiver, the pick opens a sheet that asks which. */
function pickForGift(table: SkruTable, place: Place): SkruEffect {
  const seats = receivers(table);
  if (seats.length > 1) return withPicks(table, [place]);
  return { move: { type: 'give', slot: place.slot, otherSeat: at(seats, 0) } };
}

/** Two of your own or one of each opponent's. A pick of the other sort starts afresh. */
function pickForEye(table: SkruTable, place: Place, { onward }: { onward: boolean }): SkruEffect {
  const { shared } = table.view;
  const own = place.seat === table.seat;
  const opponents = opponentsOf(shared, shared.active);
  if (!own && !opponents.includes(place.seat)) return { say: spoken('skru').refusals['look-at-two-or-each'] };
  const kept = table.local.picks.filter(({ seat }) =>
    own ? seat === place.seat : seat !== place.seat && seat !== table.seat,
  );
  const picks = [...kept, place].toSorted((a, b) => a.seat - b.seat || a.slot - b.slot);
  const wanted = own ? Math.min(2, placesOf(shared, place.seat).length) : opponents.length;
  if (picks.length === wanted) return { move: { type: 'look', places: picks } };
  const next = own
    ? place.seat
    : clockwiseFrom(place.seat, shared.players.length).find(
        (seat) => opponents.includes(seat) && picks.every((pick) => pick.seat !== seat),
      );
  return { local: { picks }, enlarge: onward ? next : undefined };
}

/** A tap on one of the viewer's own cards, when no power is in use. */
function tapWithoutPower(table: SkruTable, place: Place): SkruEffect {
  const { phase, players, active, centre } = table.view.shared;
  const { aim } = table.local;
  if (table.acting && phase === 'swapOrLeave')
    return { move: swapOf(place, at(at(players, active).looking, 0)) };
  if (table.acting && phase === 'choose' && !aim) {
    return { say: spoken('skru').refusals[centre === 'thief' ? 'thief-stays' : 'choose-first'] };
  }
  return { move: { type: aim ?? 'keep', slot: place.slot } };
}

/** What a tap on a card in a hand means. In a close-up, an eye goes `onward` to the next hand by itself. */
export function tapOn(table: SkruTable, place: Place, { onward }: { onward: boolean }): SkruEffect {
  const { prompts, refusals } = spoken('skru');
  const { picks } = table.local;
  const power = powerInUse(table);
  if (!table.acting || power === '') return tapWithoutPower(table, place);
  if (power === 'peek' || power === 'spy' || power === 'seeSwap')
    return { move: { type: 'look', places: [place] } };
  if (picks.some((pick) => samePlace(pick, place))) {
    return withPicks(
      table,
      picks.filter((pick) => !samePlace(pick, place)),
    );
  }
  switch (power) {
    case 'swap':
      return pickForSwap(table, place);
    case 'eye':
      return pickForEye(table, place, { onward });
    case 'give':
      return pickForGift(table, place);
    case 'replica':
      return place.seat === table.seat
        ? { move: { type: 'shed', slot: place.slot } }
        : { say: prompts.power.replica };
    case 'any':
      return { say: prompts.power.any };
    case 'ping':
      return { say: refusals['power-first'] };
  }
}

/** Leaves the coach's move one tap away. */
export function prepare(table: SkruTable, move: Move): Draft {
  const { power, phase } = table.view.shared;
  const using = (use: Power, picks: readonly Place[] = []): Draft =>
    power === 'any' ? { use, picks } : { picks };
  switch (move.type) {
    case 'take':
    case 'replicate':
      return { aim: move.type, picks: [] };
    case 'swap':
      return phase === 'swapOrLeave'
        ? BLANK
        : using('swap', [{ seat: move.otherSeat, slot: move.otherSlot }]);
    case 'shed':
      return using('replica');
    case 'give':
      return using(
        'give',
        receivers(table).length > 1 ? [{ seat: table.view.shared.active, slot: move.slot }] : [],
      );
    case 'look':
      if (power === 'peek' || power === 'eye') return { picks: move.places.slice(0, -1) };
      // A rival's card may be too small to tap, and is then pointed out as a pick.
      return using('seeSwap', move.places);
    case 'accuse':
      return { picks: [], isChoosing: move.suspect !== NOBODY };
    default:
      return BLANK;
  }
}
