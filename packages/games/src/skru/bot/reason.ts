/** Why the coach suggests a move. The client words each in one line. */
export type Reason =
  /** Nothing else can be done: end the look, or leave the score screen. */
  | 'only-move'
  /** You hold a card that goes on the centre card. */
  | 'replicate-match'
  /** The centre card is lower than a card that you know you hold. */
  | 'take-lower'
  /** The centre card is likely lower than a card that you have not seen. */
  | 'take-for-unseen'
  /** The centre card helps less than a draw is likely to. */
  | 'draw-better'
  /** Your hand is likely the lowest. */
  | 'call-ahead'
  /** The drawn card is lower than a card that you know you hold. */
  | 'keep-lower'
  /** Better a card that you know than one that you have not seen. */
  | 'keep-for-unseen'
  /** Its power is worth more than the card. */
  | 'discard-for-power'
  /** The drawn card would not improve your hand. */
  | 'discard-no-use'
  /** Learn a card of your own. */
  | 'look-own'
  /** Learn an opponent's card, to judge a call or a swap. */
  | 'look-opponent'
  /** Give your worst card for one that is likely lower. */
  | 'swap-for-lower'
  /** Be rid of the card that costs you most. */
  | 'shed-worst'
  /** The power would not help. */
  | 'decline-no-gain'
  /** Your side's total is likely the lower. */
  | 'call-side-ahead'
  /** The thief may steal a caller's score. */
  | 'keep-thief'
  /** A low card in the hand of a partner who has called, since that hand may count twice. */
  | 'swap-for-partner'
  /** See a card that may be worth taking. */
  | 'look-to-swap'
  /** The card on offer would not improve your hand. */
  | 'leave-it'
  /** Be rid of a card, and add it to an opponent's total. */
  | 'give-worst'
  /** An opponent loses a turn. */
  | 'ping-next'
  /** This opponent is the likeliest to steal your score. */
  | 'accuse-likeliest'
  /** No opponent can have the thief. */
  | 'accuse-nobody';
