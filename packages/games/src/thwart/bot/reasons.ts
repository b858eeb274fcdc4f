/** Why the coach suggests a move. The client words each in one line. */
export type Reason =
  /** Take the discard: it brings the contract nearer. */
  | 'take-for-contract'
  /** Take the discard: it can be added to a group, now or after laying down. */
  | 'take-to-add'
  /** Draw from the stock: the discard helps less than a fresh card is likely to. */
  | 'draw-fresh'
  /** Lay down: it wins the Thwart card before anyone can end the hand. */
  | 'lay-down'
  /** Play every card, and end the hand. */
  | 'go-out'
  /** Add now: a discard follows anyway, or nothing is gained by waiting. */
  | 'add-now'
  /** Discard the card that does least for the contract. */
  | 'least-useful'
  /** Discard this rather than a card that the next player seems to want. */
  | 'safe-discard'
  /** Discard a card that fits no group, and keep the additions for one last play. */
  | 'save-additions'
  /** Discard a card that fits no group; there is nothing to add yet. */
  | 'dead-card'
  /** The contract is met, but nobody looks close to going out: shed a dead card first. */
  | 'hold-contract'
  /** Leave the score screen. */
  | 'ready';
