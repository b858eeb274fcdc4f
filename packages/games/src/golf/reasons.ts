/** Why the coach suggests a move. The client words each in one line. */
export type Reason =
  /** Turn up a card in the column of which least is known. */
  | 'learn-column'
  /** Take the discard: it matches a card in one of your columns. */
  | 'take-match'
  /** Take the discard: it is better than a draw is likely to be. */
  | 'take-low'
  /** Draw from the stock: it is likely to do more for you than the discard. */
  | 'try-stock'
  /** This swap completes a column, which then scores nothing. */
  | 'match-column'
  /** This swap puts a second card of one rank in a column of three. */
  | 'build-column'
  /** This swap replaces a higher card. */
  | 'replace-high'
  /** This card is worth more to you than the face-down one is likely to be. */
  | 'replace-unknown'
  /** This move leaves your grid all face up, at a good moment to end the hole. */
  | 'go-out'
  /** This swap costs least, or keeps the card from the next player. */
  | 'least-harm'
  /** Discard it: it helps nowhere in your grid. */
  | 'no-use'
  /** Keep a card face down: it is too early to end the hole. */
  | 'stay-in'
  /** The hole is scored, and there is nothing to decide. */
  | 'next-hole';
