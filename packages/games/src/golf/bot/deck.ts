// What the cards in play are worth on the whole, so that a bot's rules of thumb follow the host's values.
import { standardDecks, sum } from '@facedown/engine';
import type { Rules } from '../schema.ts';
import { cardValue, type Values } from '../values.ts';

export interface Deck {
  /** The points of each card of one deck, lowest first. */
  readonly values: readonly number[];
  /** How many whole points dearer than usual its average card is. */
  readonly shift: number;
  /** What a grid of cards from its lower half comes to. */
  readonly goodGrid: number;
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

function valuesOf(rules: Values & Pick<Rules, 'jokers'>): number[] {
  return standardDecks(1, rules)
    .map((card) => cardValue(card, rules))
    .toSorted((a, b) => a - b);
}

const USUAL_MEAN = mean(valuesOf({ jokers: true }));
const decks = new WeakMap<Rules, Deck>();

export function deckOf(rules: Rules): Deck {
  const known = decks.get(rules);
  if (known) return known;
  const values = valuesOf(rules);
  const deck = {
    values,
    shift: Math.round(mean(values) - USUAL_MEAN),
    goodGrid: rules.rows * rules.columns * mean(values.slice(0, values.length / 2)),
  };
  decks.set(rules, deck);
  return deck;
}
