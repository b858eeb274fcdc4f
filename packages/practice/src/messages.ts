// What passes between the page and the thread that runs its table.
import type { GameEvent, Seat, View } from '@facedown/engine';
import type { ReceivedTableView, RequestType, Welcome } from '@facedown/protocol';
import type { PracticeSetup, PracticeSpec } from './spec.ts';

export interface Opening {
  /** Where the match is stored. With an empty one, nothing is. */
  readonly slot: string;
  /** Without one, the slot's match is resumed. */
  readonly spec: PracticeSpec | undefined;
  readonly botPaceMs: number;
}

export interface HostApi {
  open(opening: Opening): Promise<void>;
  request(type: RequestType, payload: object): Promise<unknown>;
  /** `match` is the table view's when it was asked for, so that asking twice at once takes back one turn. */
  takeBack(match: number): Promise<void>;
  /** As JSON. */
  record(id: string): Promise<string>;
  setBotPace(ms: number): Promise<void>;
}

export interface PracticeFacts {
  readonly id: string;
  readonly setup: PracticeSetup;
  readonly canTakeBack: boolean;
  readonly tookBack: boolean;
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
  readonly view: View;
  readonly events: readonly GameEvent[];
  readonly waiting: readonly Seat[];
  readonly facts: PracticeFacts;
}

export type HostNews = Shown | { readonly ended: string };
