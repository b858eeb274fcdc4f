/** What one table holds and allows. Each is well above real use. */
export const TABLE_LIMITS = {
  /** People and bots, seated or not. */
  members: 16,
  nameLength: 20,
  chatLength: 300,
  /** Chat lines and reactions from one person in `talkWindowMs`. */
  talk: 8,
  talkWindowMs: 10_000,
  /** The least time between one person's nudges. */
  nudgeMs: 10_000,
  /** Chat lines and announcements that a returning person is shown. */
  backlog: 50,
  /** Their size in all, as JSON. They count towards what a phone loads. */
  backlogBytes: 5000,
  /** Finished matches that the table lists. Older ones stay at their links. */
  replays: 20,
  turnSeconds: 600,
  /** Matches that a table stores: ten on one evening a week, for 19 years. */
  matches: 10_000,
  /** Lines in the standings for those who have left. Older ones are added up in one line. */
  departed: 100,
  /** Steps whose events are kept for someone who returns: more than a lap of the fullest table. */
  recentSteps: 48,
  /** Tokens that are told why they no longer hold a place. */
  lostTokens: 32,
  /** How long a link that moves a seat lasts unused. */
  seatLinkMs: 900_000,
} as const;
