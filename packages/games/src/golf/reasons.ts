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
  /** Turn up a card, where no column is worth building or nothing can be learnt. */
  | 'turn-up'
  /** Take the discard: it matches a card in a row, a diagonal or a pair. */
  | 'take-for-line'
  /** This swap completes a row, a diagonal or a pair, which then scores nothing. */
  | 'match-line'
  /** This swap puts a second card of one rank in a row or a diagonal of three. */
  | 'build-line'
  /** This swap completes a second column of one rank, which earns the block bonus. */
  | 'match-block'
  /** Knock: more turns would do more for the others than for you. */
  | 'knock'
  /** Remember your two cards. There is nothing to decide. */
  | 'remember'
  /** The hole is scored, and there is nothing to decide. */
  | 'next-hole';
