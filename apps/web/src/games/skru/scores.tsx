// How a round was scored, in words.
import { at, NO_CARD, NOBODY, type Seat } from '@facedown/engine';
import {
  handTotal,
  opponentsOf,
  roundFactor,
  scoreDetails,
  type ScoreDetails,
  type Shared,
} from '@facedown/games/skru';
import { Cards, leftToRight, spoken, type ScoreBreakdown } from '../../board/kit.ts';
import { artOf } from './art.ts';
import type { SkruTable } from './picking.ts';

function detailsOf({ players, caller, rules, accused }: Shared): ScoreDetails {
  const hands = players.map(({ hand }) => hand);
  return scoreDetails(hands, caller, { ...rules, accused });
}

/** Each step from the total of a seat, or in teams of its side, to its score. */
function steps(shared: Shared, seat: Seat): string {
  const words = spoken('skru').breakdown;
  const { rules, caller, players } = shared;
  const { totals, wins, thief, theft, scores } = detailsOf(shared);
  const isWith = (other: Seat): boolean => other !== NOBODY && !opponentsOf(shared, seat).includes(other);
  const total = at(totals, seat);
  const lines = [words[rules.teams ? 'together' : 'total']({ points: leftToRight(total) })];
  if (wins[seat]) lines.push(rules.teams ? words.lower : words.lowest);
  else if (total === Math.min(...totals)) lines.push(words.lostTie);
  else if (isWith(caller)) {
    const points = leftToRight(handTotal(at(players, caller).hand));
    lines.push(rules.teams ? words.callerAgain({ points }) : words.doubled);
  }
  if (theft === 'stole' && isWith(thief)) lines.push(words.stole);
  if (theft === 'stole' && isWith(caller)) lines.push(words.robbed);
  if (scores[seat] !== 0 && roundFactor(shared) > 1) lines.push(words.lastRound);
  return lines.join(' · ');
}

function noteOn(shared: Shared, seat: Seat): string | undefined {
  const words = spoken('skru').breakdown;
  const { thief, theft } = detailsOf(shared);
  if (seat === shared.caller) return words.called;
  if (seat === thief && theft) return theft === 'caught' ? words.caught : words.thief;
  return at(shared.players, seat).hand.every((face) => face === NO_CARD) ? words.wentOut : undefined;
}

export function breakdown({ view: { shared }, large }: SkruTable, seat: Seat): ScoreBreakdown {
  const hand = at(shared.players, seat).hand.filter((face) => face !== NO_CARD);
  const picture = <Cards arts={hand.map((face) => artOf(face, shared.rules))} width={large ? 32 : 24} />;
  const text = shared.rules.teams
    ? spoken('skru').breakdown.total({ points: leftToRight(handTotal(hand)) })
    : steps(shared, seat);
  return { note: noteOn(shared, seat), items: [{ picture, text }] };
}

/** Sides alternate, so a side's number is also that of its first seat. */
export function sideBreakdown({ view }: SkruTable, side: number): string {
  return steps(view.shared, side);
}

/** What came of the thief in a called round. */
export function theftLine({ view: { shared }, name }: SkruTable): string {
  const words = spoken('skru').theft;
  const { thief, theft } = detailsOf(shared);
  return theft
    ? words[theft]({ thief: name(thief), caller: name(shared.caller), teams: shared.rules.teams })
    : words.none;
}
