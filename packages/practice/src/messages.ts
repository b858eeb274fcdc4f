// What passes between the page and the thread that runs its table.
import type { GameEvent, Seat, View } from '@facedown/engine';
import type { ReceivedTableView, RequestType, Welcome } from '@facedown/protocol';
import type { PracticeSetup, PracticeSpec } from './spec.ts';

export interface Opening {
  /** Where the match is stored. With an empty one, nothing is. */
  readonly slot: string;
  /** Without one, the slot's match is resumed. */
  readonly spec: PracticeSpec | undefined;
  /** A match that is under way in the slot is resumed, and the spec is not dealt. */
  readonly keepsMatch?: boolean;
  readonly botPaceMs: number;
}

export interface HostApi {
  open(opening: Opening): Promise<void>;
  /** In place of `open`: a lobby, in which to choose opponents and rules. It never deals. */
  openLobby(setup: PracticeSetup): Promise<void>;
  request(type: RequestType, payload: object): Promise<unknown>;
  /** `match` is the table view's when it was asked for, so that asking twice at once takes back one turn. */
  takeBack(match: number): Promise<void>;
  /** As JSON. */
  record(id: string): Promise<string>;
  /** Deletes the slot's match. */
  discard(): Promise<void>;
  setBotPace(ms: number): Promise<void>;
}

export interface PracticeFacts {
  readonly id: string;
  readonly setup: PracticeSetup;
  readonly canTakeBack: boolean;
  readonly tookBack: boolean;
  /** It is not over, and the player has made a move in it. */
  readonly isUnderWay: boolean;
  /** It was found in the slot. */
  readonly isResumed: boolean;
  /** The last write reached the device's storage. */
  readonly isSaved: boolean;
}

/** The table as the one person at it may see it. */
export interface Shown {
  /** No step leads here: the table has been opened, or a turn taken back. */
  readonly fresh: boolean;
  readonly welcome: Welcome;
  readonly table: ReceivedTableView;
  readonly step: number;
  /** A lobby has neither. */
  readonly latest?: {
    readonly view: View;
    readonly events: readonly GameEvent[];
    readonly waiting: readonly Seat[];
  };
  readonly facts?: PracticeFacts;
}

export type HostNews = Shown | { readonly ended: string };
