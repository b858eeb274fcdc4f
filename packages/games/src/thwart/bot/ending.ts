import { at, clockwiseFrom, sum } from '@facedown/engine';
import { allCards, DECKS, isWild } from '../cards.ts';
import { LAP_LIMIT } from '../rules.ts';
import type { Group } from '../schema.ts';
import type { Known } from './choices.ts';
import { logistic } from './danger.ts';
import { fittingCards } from './fitting.ts';
import { cluesOf, type Timing } from './memory.ts';

/** For each lap to come, the chance that a rival ends the hand in it, if it gets so far. The last stands for all later ones. */
export type Risks = readonly number[];

const LAPS_AHEAD = 14;
const CARDS = allCards().length;
const WILDS = allCards().filter(isWild).length;
const LEAST_RISK = 0.001;
/** A rival who holds met contracts back goes out with no warning: this often in a lap, once so many laps have passed. */
const SUDDEN_RISK = 0.04;
const SUDDEN_FROM_LAP = 6;
/** The log odds that a rival is such a player, and what each of their lay-downs adds. */
const HOLDS_BACK = -1;
const EVIDENCE: Readonly<Record<Timing, number>> = { first: -1.5, later: -0.3, goingOut: 1.5 };
/** What is assumed of a rival whose lay-down was not seen. */
const LONG_DOWN = { turns: 3, takes: 1 };

/**
 * The chance that a rival goes out on their turn so many laps ahead. The numbers are two logistic regressions on 18,000
 * hands between `normal` bots, at tables of two to eight. `fitting` is the share of all cards that could be added.
 */
function riskFrom({ view, memory }: Known, seat: number, fitting: number, gifts: number) {
  const { players, lap } = view.shared;
  const { down, handSize } = at(players, seat);
  const { took, timings, sinceDown = LONG_DOWN } = cluesOf(memory, seat);
  const [fit, crowd] = [Math.log(fitting), 0.31 * Math.log(players.length)];
  const sudden = SUDDEN_RISK * logistic(HOLDS_BACK + sum(timings.map((timing) => EVIDENCE[timing])));
  return (ahead: number): number => {
    const soon = 1 / (1 + ahead);
    if (!down) {
      const progress = 0.89 * Math.log(lap + ahead) + 0.38 * Math.sqrt(took.length);
      const room = fit * (3.93 * soon - 0.56) + crowd * (1 - soon);
      const unwarned = LEAST_RISK + sudden * Math.min(1, (lap + ahead) / SUDDEN_FROM_LAP);
      return unwarned + (1 - unwarned) * logistic(-6.32 + 2.81 * soon + progress + room);
    }
    const turns = sinceDown.turns + ahead;
    const dead = (handSize * (1 - fitting)) / Math.sqrt(1 + turns);
    const progress = 0.57 * (sinceDown.takes + gifts) - 1.56 * dead - (turns === 0 ? 1.3 : 0);
    const room = fit * (0.99 + 0.23 * Math.log(soon)) + crowd * (1 - soon);
    return logistic(0.18 + progress + room);
  };
}

/** The risks with these groups on the table, once the next player has been given so many cards to add. */
export function risksWith(known: Known, groups: readonly Group[], gifts = 0): Risks {
  const { shared, own } = known.view;
  const fitting = (WILDS + DECKS * fittingCards(groups).length) / CARDS;
  const rivals = clockwiseFrom(own.seat, shared.players.length)
    .slice(1)
    .map((seat, index) => riskFrom(known, seat, fitting, index === 0 ? gifts : 0));
  return Array.from({ length: LAPS_AHEAD }, (_, ahead) =>
    shared.lap + ahead >= LAP_LIMIT ? 1 : 1 - rivals.reduce((safe, risk) => safe * (1 - risk(ahead)), 1),
  );
}

/** Stands in for none, so that a last turn still has odds. */
const FEWEST_TURNS = 0.3;

/** How many more turns the player can expect before a rival ends the hand. */
export function turnsLeft(risks: Risks): number {
  let [going, turns] = [1, 0];
  for (const risk of risks) {
    going *= 1 - risk;
    turns += going;
  }
  const last = at(risks, risks.length - 1);
  return Math.max(FEWEST_TURNS, turns + (going * (1 - last)) / last);
}

/** The share of the rivals who would miss their Thwart card if the hand ended now. */
export function rivalsToCatch({ view: { shared, own } }: Known): number {
  const waiting = shared.players.filter(({ down }, seat) => !down && seat !== own.seat);
  return waiting.length / (shared.players.length - 1);
}
