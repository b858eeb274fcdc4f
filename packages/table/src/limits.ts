/** What one table holds and allows. Each is well above real use. */
export const TABLE_LIMITS = {
  /** People and bots, seated or not. */
  members: 16,
  nameLength: 20,
  titleLength: 40,
  chatLength: 300,
  /** The link of a call, and the text that it may be pasted in. */
  callLinkLength: 2000,
  callPasteLength: 6000,
  /** Chat lines and reactions from one person in `talkWindowMs`. */
  talk: 8,
  talkWindowMs: 10_000,
  /** The least time between one person's nudges. */
  nudgeMs: 10_000,
  /** Chat lines and announcements that are stored. */
  chatLines: 200,
  /** How far back a spectator can read, and a member from the moment of joining. */
  chatReachMs: 21_600_000,
  /** The latest lines, which are sent on joining. */
  backlog: 50,
  /** Their size in all, as JSON. They count towards what a phone loads. */
  backlogBytes: 5000,
  /** The most, as JSON, of the stored chat or of one page of the history. */
  answerBytes: 100_000,
  /** Finished matches that are listed on joining. The history has them all. */
  replays: 20,
  /** How long after its last step a replay that was watched together is still there when its table wakes. */
  sharedReplayMs: 900_000,
  turnSeconds: 600,
  turnHours: 336,
  /** How long the score screen of a relaxed match waits for someone who is looking at it. */
  readingSeconds: 20,
  /** Matches that a table stores: ten on one evening a week, for 19 years. */
  matches: 10_000,
  /** Former players whose names are known if they return. The standings keep the older ones too. */
  departed: 100,
  /** Steps whose events are kept for someone who returns: more than a lap of the fullest table. */
  recentSteps: 48,
  /** The same at a relaxed table, where the limit may have played several of someone's turns. */
  relaxedSteps: 200,
  /** Tokens that are told why they no longer hold a place. */
  lostTokens: 32,
  /** How long a link that moves a seat lasts unused. */
  seatLinkMs: 900_000,
} as const;
