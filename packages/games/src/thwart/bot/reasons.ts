/** Why the coach suggests a move. The client words each in one line. */
export type Reason =
  /** Take the discard: it brings the contract nearer. */
  | 'take-for-contract'
  /** Take the discard: it can be added to a group on the table, now or after laying down. */
  | 'take-to-add'
  /** Take the discard: the contract is met, and the card can go down with it. */
  | 'take-to-lay'
  /** Take the discard: it is wild, though the contract waits for a natural card. */
  | 'take-wild'
  /** There is only one pile to draw from. */
  | 'only-draw'
  /** Draw from the stock: the discard helps less than a fresh card is likely to. */
  | 'draw-fresh'
  /** Lay down: it wins the Thwart card before anyone can end the hand. */
  | 'lay-down'
  /** Play every card, and end the hand. */
  | 'go-out'
  /** End the hand with a discard: this one, or the one that follows this play. */
  | 'discard-out'
  /** Add now: a discard follows anyway, or no dead card may be thrown. */
  | 'add-now'
  /** Discard the card that does least for the contract. */
  | 'least-useful'
  /** Discard this rather than a card that the next player seems to want. */
  | 'safe-discard'
  /** Discard a card without which the contract is just as near. */
  | 'spare-card'
  /** Every card that may be thrown is of use, and this one of least. */
  | 'must-discard'
  /** Discard a card that fits no group, and keep the additions for one last play. */
  | 'save-additions'
  /** Discard a card that fits no group; there is nothing to add yet. */
  | 'dead-card'
  /** The contract is met, but nobody looks close to going out: shed a dead card first. */
  | 'hold-contract'
  /** Leave the score screen. */
  | 'ready';
