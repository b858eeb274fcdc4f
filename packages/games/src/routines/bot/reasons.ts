/** Why the coach suggests a move. The client words each in one line. */
export type Reason =
  /** Play or give: it is your last card, and wins. */
  | 'go-out'
  /** Play: there is no other. */
  | 'only-play'
  /** Play: no other leaves more routines open to an onlooker. */
  | 'hide-routine'
  /** Play: no other leaves you more cards that fit the grid. */
  | 'stay-playable'
  /** Play: it stands out in neither way, but is best on balance. */
  | 'best-play'
  /** Draw or keep: nothing can be laid. */
  | 'cannot-play'
  /** Keep: wherever the drawn card were laid, it would rule out another routine. */
  | 'keep-hidden'
  /** Keep: the drawn card could be laid safely, but looks better held. */
  | 'keep-for-later'
  /** Guess: their plays and the routines that you have held leave only this one. */
  | 'sure-guess'
  /** Guess: no routine of theirs is likelier, and the odds are worth it. */
  | 'likely-guess'
  /** Guess: somebody is about to go out, so a long shot is better than none. */
  | 'last-chance'
  /** Give: no card of yours fits fewer cells. */
  | 'give-hardest'
  /** Give: the rest of the hand looks best without this card. */
  | 'give-spare'
  /** Make them draw: the hand looks best as it is. */
  | 'make-draw'
  /** Change: your plays leave three routines or fewer. */
  | 'routine-exposed'
  /** Change: you can play and are not found out, but a new routine looks better. */
  | 'routine-poor'
  /** Change: your routine lets you lay nothing. */
  | 'routine-stuck'
  /** Ready: the game is over. */
  | 'next-game';
