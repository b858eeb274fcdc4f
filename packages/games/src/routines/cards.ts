export const COLOURS = ['R', 'Y', 'G', 'B'] as const;
export const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

export type Colour = (typeof COLOURS)[number];
/** Colour then number, as in `R7`. */
export type Card = `${Colour}${(typeof NUMBERS)[number]}`;

/** One of each card, in the order that a hand is shown. */
export const FACES: readonly Card[] = COLOURS.flatMap((colour) =>
  NUMBERS.map((number): Card => `${colour}${number}`),
);

export const DECK: readonly Card[] = [...FACES, ...FACES];

export function colourOf(card: Card): Colour {
  return card[0] as Colour;
}

export function numberOf(card: Card): number {
  return Number(card[1]);
}

const PLACES = Object.fromEntries(FACES.map((card, place) => [card, place])) as Record<Card, number>;

export function sorted(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => PLACES[a] - PLACES[b]);
}

/** The cards, less one copy of `card`. */
export function without(cards: readonly Card[], card: Card): Card[] {
  const index = cards.indexOf(card);
  if (index < 0) throw new RangeError(`No ${card} among the cards`);
  return cards.toSpliced(index, 1);
}
