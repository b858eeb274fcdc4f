import { MESSAGE_BYTES } from '@facedown/protocol';

/** The server's guards. Each is well above real use; `docs/settings.md` lists them. */
export const LIMITS = {
  messageBytes: MESSAGE_BYTES,
  /** From one socket. Past the first, intents are refused; past the second, the socket is dropped. */
  intentsASecond: 200,
  framesASecond: 1000,
  /** What may wait to be sent to a client that has stopped reading. */
  unsentBytes: 256 * 1024,
  /** What may wait to be written to a log that nobody reads. Later lines are dropped. */
  unwrittenLogBytes: 1024 * 1024,
  /** For a request's headers, from the connection or the request's first byte, and for all of the request. */
  headersMs: 10_000,
  requestMs: 20_000,
  /** For the next request on a connection that is kept alive. */
  keepAliveMs: 5000,
  /** For a client to take any more of a response. */
  stalledMs: 30_000,
  /** Sent on one connection without waiting for their answers. */
  pipelinedRequests: 32,
  /** For a socket to acknowledge its join, and to answer a close. */
  joinSeconds: 10,
  closeMs: 5000,
  socketsASeat: 4,
  spectators: 500,
  /** In one process. */
  awakeTables: 10_000,
  /** From one address, in so many seconds. */
  creations: { points: 120, duration: 3600 },
  wrongCodes: { points: 60, duration: 600 },
  requests: { points: 1200, duration: 60 },
  /** The places that the inbox is asked about, and the links that carry tables to another device. */
  inboxPlaces: { points: 6000, duration: 60 },
  transfers: { points: 10, duration: 600 },
  /** Of all the transfers that are stored at once. */
  storedTransfers: 2000,
  storedTransferBytes: 64 * 1024 * 1024,
  /** The codes given to televisions at one address, and the televisions that may have one at once. */
  screenCodes: { points: 60, duration: 600 },
  storedScreens: 5000,
  /** How long a television shows one code, and how much longer it works for someone who is still typing it. */
  screenCodeShownMs: 300_000,
  screenCodeGraceMs: 120_000,
  /** The tokens in one table's cookie. */
  cookieSeats: 12,
  /** From one member on all their sockets, or from a table's spectators. Past the burst they wait their turn. */
  commandsASecond: 20,
  commandBurst: 40,
  commandWaitMs: 1000,
  /** With one token or spectator key, while its address has used up `requests`. */
  rejoins: { points: 120, duration: 60 },
} as const;
