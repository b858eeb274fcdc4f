import { at, leftOf, type Card, type SeatView } from '@facedown/engine';
import { isWild, spend } from '../cards.ts';
import { discardable } from '../moves.ts';
import { previewPlay } from '../preview.ts';
import type { Move, Play, Thwart } from '../state.ts';
import { byCost, STOCK, TAKE, withHand, type Known } from './choices.ts';
import { chanceTaken, FEEDING } from './danger.ts';
import type { Decision } from './decision.ts';
import { outlookOf, pointsShort } from './outlook.ts';
import { GOING_OUT, raceFrom, type Race } from './race.ts';
import type { Reason } from './reasons.ts';
import { deadAfter, shed, sheddingOf, type Shedding } from './shedding.ts';

/** How many ways to lay down are compared. */
export const LAY_DOWNS = 60;
/** A met contract is never held back at a greater risk than this, or while a rival who is down has fewer cards than this. */
const MOST_RISK = 0.05;
const FEWEST_CARDS = 4;
/** A wild that is thrown away might have bridged a gap in a run, which is worth this much of a draw. */
const BRIDGE = 0.5;

/** The fitting cards that must be drawn to go out, from a turn that ends with so many dead ones. */
function drawsFor(dead: number, { shared }: SeatView<Thwart>): number {
  // Where a discard follows the play, it takes the last dead card, and with none left any draw will do.
  return shared.rules.discardAfterPlay ? Math.max(dead, (1 + dead) / 2) : dead + 1;
}

/** The worth of ending a turn by a discard, which leaves the contract wherever it is. */
function worthOf(dead: number, view: SeatView<Thwart>, race: Race): number {
  const draws = drawsFor(dead, view);
  if (view.own.contract === '') return race.down(draws);
  // Holding saves no draw there, so it only adds the risk.
  return view.shared.rules.discardAfterPlay ? race.down(draws) - race.risk : race.holding(draws);
}

/** The draw of a player whose contract is met: the discard, if it can be played along with all that could before. */
export function drawToFinish(known: Known, top: Card, now: Shedding): Decision {
  const { view } = known;
  const { shared, own } = view;
  const hand = [...own.hand, top];
  const dead = now.dead.length;
  const takes = (sheddingOf(withHand(view, hand), LAY_DOWNS)?.dead.length ?? Infinity) <= dead;
  const fitsTable = (): boolean =>
    shed({ hand: [...now.preview.hand, top], groups: shared.groups }).play.additions.some(
      ({ card }) => card === top,
    );
  return {
    move: takes ? TAKE : STOCK,
    reason() {
      if (!takes) return 'draw-fresh';
      return own.contract === '' || fitsTable() ? 'take-to-add' : 'take-to-lay';
    },
    costOf() {
      const race = raceFrom(known, now.preview);
      const best = (left: number): number => {
        if (left < (shared.rules.discardAfterPlay ? 1 : 0)) return GOING_OUT;
        const laidDown = race.down(drawsFor(shared.rules.discardAfterPlay ? left : left + 1, view));
        return Math.max(worthOf(left, view, race), laidDown);
      };
      return (best(dead - 1) - best(dead)) * (takes ? 1 - race.fromStock : race.fromStock);
    },
  };
}

/** The play without the wilds that end it: they bridge no gap, and may do so later. */
function keepingWilds(play: Play): Play {
  const last = play.additions.findLastIndex(({ card }) => !isWild(card));
  return { ...play, additions: play.additions.slice(0, last + 1) };
}

function worthOfPlay(play: Play, known: Known): number {
  const { view } = known;
  const laid = previewPlay(view, play);
  if ('code' in laid) throw new Error(`The play is not allowed: ${laid.code}`);
  const discards = view.shared.rules.discardAfterPlay ? 1 : 0;
  if (laid.hand.length <= discards) return GOING_OUT;
  return raceFrom(known, laid).down(drawsFor(Math.max(0, shed(laid).dead.length - discards), view));
}

function worthOfDiscard(card: Card, known: Known, shedding: Shedding, race: Race): number {
  const { view } = known;
  const { players } = view.shared;
  // A player who is down and takes the card only ends the hand sooner.
  const isNextDown = at(players, leftOf(view.own.seat, players.length)).down;
  const fed = isNextDown ? 0 : (FEEDING / (players.length - 1)) * chanceTaken(card, known);
  const dead = shedding.dead.length;
  if (deadAfter(card, shedding) < dead) return worthOf(deadAfter(card, shedding), view, race) - fed;
  const hand = spend(view.own.hand, [card]);
  const rest = sheddingOf(withHand(view, hand), LAY_DOWNS);
  if (!rest) return worthOf(dead, view, race) - pointsShort(outlookOf(known, hand)) - fed;
  return worthOf(rest.dead.length + (isWild(card) ? BRIDGE : 0), view, race) - fed;
}

function mayHold({ shared }: SeatView<Thwart>, race: Race): boolean {
  const isCalm = shared.players.every(({ down, handSize }) => !down || handSize >= FEWEST_CARDS);
  return isCalm && race.risk <= MOST_RISK && !shared.rules.discardAfterPlay;
}

/** The end of a turn once the contract is met, whether it is down or still in hand. */
export function finish(known: Known, shedding: Shedding, { covering }: { covering: boolean }): Decision {
  const { view } = known;
  const { shared, own } = view;
  const { discardAfterPlay } = shared.rules;
  const { play, dead, preview } = shedding;
  const race = raceFrom(known, preview);
  const worth = (move: Move): number => {
    if (move.type !== 'discard') return move.type === 'play' ? worthOfPlay(move, known) : 0;
    return own.hand.length === 1 ? GOING_OUT : worthOfDiscard(move.card, known, shedding, race);
  };
  const decide = (move: Move, reason: Reason): Decision => ({
    move,
    reason: () => reason,
    costOf: (played) => worth(move) - worth(played),
  });
  const discards = (cards: readonly Card[]): Move[] =>
    byCost(
      cards.map((card): Move => ({ type: 'discard', card })),
      (move) => -worth(move),
    );

  const canPlay = shared.phase === 'play' && (own.contract !== '' || play.additions.length > 0);
  if (canPlay && dead.length === 0) return decide(play, 'go-out');
  if (canPlay && dead.length === 1 && discardAfterPlay) return decide(play, 'discard-out');
  if (own.hand.length === 1) return decide(at(discards(own.hand), 0), 'discard-out');

  const allowed = discardable(view);
  const [discard] = discards(allowed.filter((card) => deadAfter(card, shedding) < dead.length));
  // With no dead card that may be thrown, a wild that was kept would have to be.
  const adding = discard ? keepingWilds(play) : play;
  if (own.contract !== '') {
    // Additions that are kept back offer nobody a longer run, and cost nothing: they all go in the last play.
    const layDown = discardAfterPlay ? adding : { ...play, additions: [] };
    const holds = discard && !covering && mayHold(view, race) && worth(discard) > worth(layDown);
    return holds ? decide(discard, 'hold-contract') : decide(layDown, 'lay-down');
  }
  if (canPlay && (discardAfterPlay || !discard) && adding.additions.length > 0)
    return decide(adding, 'add-now');
  if (!discard) return decide(at(discards(allowed), 0), 'must-discard');
  return decide(discard, play.additions.length > 0 ? 'save-additions' : 'dead-card');
}
