/** Why the coach suggests a move. The client words each in one line. */
export type Reason =
  /** Turn up a card in a column of which least is known. */
  | 'learn-column'
  /** Take the discard: it matches a card in one of your columns. */
  | 'take-match'
  /** Take the discard: most of the deck is higher. */
  | 'take-low'
  /** Take the discard: it is neither low nor a match, but the search prefers it to a draw. */
  | 'take-better'
  /** Draw from the stock: it is likely to do more for you than the discard. */
  | 'try-stock'
  /** This swap completes a column, which then scores nothing. */
  | 'match-column'
  /** This swap puts a second card of one rank in a column of three. */
  | 'build-column'
  /** This swap replaces a higher card. */
  | 'replace-high'
  /** This swap covers an unknown card, and most of the deck is higher than the new one. */
  | 'replace-unknown'
  /** This move leaves your grid all face up, and nobody has gone out yet. */
  | 'go-out'
  /** This swap has none of those merits, but the search finds nothing better. */
  | 'least-harm'
  /** Discard it: no swap would lower your score. */
  | 'no-use'
  /** Discard it: a swap would save points now, but the search prefers the grid as it is. */
  | 'keep-grid'
  /** Keep your last card face down, and do not go out yet. */
  | 'stay-in'
  /** Turn no card up, where that would not be going out. */
  | 'leave-down'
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
  /** Knock: the search finds playing on no better. */
  | 'knock'
  /** Remember your two cards. There is nothing to decide. */
  | 'remember'
  /** The hole is scored, and there is nothing to decide. */
  | 'next-hole';
