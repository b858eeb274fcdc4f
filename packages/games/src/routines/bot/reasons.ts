/** Why the coach suggests a move. The client words each in one line. */
export type Reason =
  /** Play or give: it is your last card, and wins. */
  | 'go-out'
  /** Play: there is no other. */
  | 'only-play'
  /** Play: it tells the others least about your routine. */
  | 'hide-routine'
  /** Play: it leaves you the cards that are easiest to lay. */
  | 'stay-playable'
  /** Draw or keep: nothing can be laid. */
  | 'cannot-play'
  /** Keep: laying the drawn card would give your routine away. */
  | 'keep-hidden'
  /** Guess: their plays leave only this routine. */
  | 'sure-guess'
  /** Guess: this is their likeliest routine, and the odds are worth it. */
  | 'likely-guess'
  /** Guess: they are about to go out, so a long shot is better than none. */
  | 'last-chance'
  /** Give: this card is the hardest for you to lay. */
  | 'give-hardest'
  /** Change: your plays have given your routine away. */
  | 'routine-exposed'
  /** Change: your routine lets you lay nothing. */
  | 'routine-stuck'
  /** Ready: the game is over. */
  | 'next-game';
