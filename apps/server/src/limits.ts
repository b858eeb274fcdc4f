import { MESSAGE_BYTES } from '@facedown/protocol';

/** The server's guards. Each is well above real use; `docs/settings.md` lists them. */
export const LIMITS = {
  messageBytes: MESSAGE_BYTES,
  /** From one socket. Past the first, intents are refused; past the second, the socket is dropped. */
  intentsASecond: 200,
  framesASecond: 1000,
  /** What may wait to be sent to a client that has stopped reading. */
  unsentBytes: 256 * 1024,
  socketsASeat: 4,
  spectators: 500,
  /** In one process. */
  awakeTables: 10_000,
  /** From one address, in so many seconds. */
  creations: { points: 120, duration: 3600 },
  wrongCodes: { points: 60, duration: 600 },
  requests: { points: 1200, duration: 60 },
} as const;
