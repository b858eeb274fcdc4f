/** What a notification is made from. It is encrypted for one device, and holds no token, code, key, card or chat. */
export interface PushMessage {
  /** With `deal`, a match has begun and waits for this person. With `match`, it waits for others. */
  readonly kind: 'turn' | 'nudge' | 'limit' | 'match' | 'deal';
  /** What the server answered for this place when the device subscribed. It opens nothing. */
  readonly place: string;
  readonly game: string;
  readonly title: string;
  /** The name of the person who is told. */
  readonly name: string;
  /** Who nudged. */
  readonly by?: string;
  /** The date at which the turn runs out. */
  readonly endsAt?: number;
}

export interface PushFacts {
  /** The server's public VAPID key, or null if it sends no notifications. */
  readonly key: string | null;
}

export interface Subscribed {
  /** For each place given, its id in a `PushMessage`, or null if the token holds no place at that table. */
  readonly places: readonly (string | null)[];
}

/** The most places in one request to subscribe or unsubscribe. */
export const PUSH_PLACES = 100;
