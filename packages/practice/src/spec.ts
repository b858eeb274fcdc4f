import type { Level, Move, Options, Result, Seat, Shuffle, Step } from '@facedown/engine';

/** What is played, and by whom. It holds no secret. */
export interface PracticeSetup {
  readonly game: string;
  readonly options: Options;
  readonly rulesVersion?: number;
  /** In seat order. Exactly one is a person, whose `bot` is empty. */
  readonly players: readonly { readonly name?: string; readonly bot: Level | '' }[];
  readonly tag?: { readonly kind: 'lesson' | 'daily' | 'replay'; readonly id: string };
}

/** All that starts a practice match. */
export interface PracticeSpec extends PracticeSetup {
  /** A fixed deal. */
  readonly shuffle?: Shuffle;
  /** Made already. They cannot be taken back. */
  readonly steps?: readonly Step[];
  /** The bots' moves, in order, before they think for themselves. Ready is no part of it. */
  readonly script?: readonly Move[];
}

/** A practice match that has been played to its end. */
export interface FinishedPractice {
  /** Its record's. It stays the same through a take-back, so one match can finish more than once. */
  readonly id: string;
  /** With every option, and every player's name. */
  readonly setup: PracticeSetup;
  readonly seat: Seat;
  readonly result: Result;
  readonly tookBack: boolean;
  /** The player made an earlier round the last. */
  readonly isShortened: boolean;
}

/** No key of a server's is this long. */
export function isPracticeId(id: string): boolean {
  return /^practice-[\da-f]{32}$/.test(id);
}

/** A day's deal is played once, so asking for it again gives the same match. */
export function isSameDaily(a: Pick<PracticeSetup, 'tag'>, b: Pick<PracticeSetup, 'tag'>): boolean {
  return a.tag?.kind === 'daily' && b.tag?.kind === 'daily' && a.tag.id === b.tag.id;
}
