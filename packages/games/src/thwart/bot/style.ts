/** What sets `hard` apart from `normal`. Costs are in turns. */
export interface Style {
  /** Whether it remembers every discard, and works out the odds of each way to meet its contract. */
  readonly countsCards: boolean;
  /** How many ways to lay down it compares. */
  readonly layDowns: number;
  /** The cost of a discard that the next player wants for their contract, and of one that they can add. */
  readonly feeding: number;
  readonly feedingDown: number;
  /** Until this lap it may keep a met contract in hand, to shed dead cards first. */
  readonly holdsUntilLap: number;
}

export const NORMAL: Style = {
  countsCards: false,
  layDowns: 1,
  feeding: 0.3,
  feedingDown: 0.3,
  holdsUntilLap: 0,
};

export const HARD: Style = {
  countsCards: true,
  layDowns: 30,
  feeding: 1.5,
  feedingDown: 2,
  holdsUntilLap: 20,
};
