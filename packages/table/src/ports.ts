import type {
  Ending,
  Game,
  Knowledge,
  BotMode,
  MatchHeader,
  Move,
  MoveStep,
  Seat,
  Step,
} from '@facedown/engine';
import type { Alert } from './alerts.ts';
import type { ChatLine } from './chat.ts';
import type { EarlierMatch } from './earlier-matches.ts';
import type { MatchSummary } from './history.ts';
import type { Snapshot } from './live-match.ts';
import type { TableState } from './state.ts';

/** A match as it should stand in the store. Any stored step past `length` was never acknowledged, and is removed. */
export interface MatchEntry {
  readonly id: string;
  readonly header: MatchHeader;
  readonly length: number;
  /** Step number `length`, if it is new. */
  readonly step?: Step;
  readonly ending?: Ending;
  /** It comes with the ending. */
  readonly summary?: MatchSummary;
  /** The seats that have something to do, so that this can be read without waking the table. */
  readonly waiting: readonly Seat[];
  /** The date at which the table must be woken, even with nobody there. 0 is at once. */
  readonly dueAt?: number;
}

/** One table's place in the database. A write happens whole or not at all, and only for the table's owner. */
export interface Store {
  /** The table's code. Empty where there is no server. */
  readonly code: string;
  append(match: string, number: number, step: Step, waiting: MatchEntry['waiting']): Promise<void>;
  save(state: TableState, match?: MatchEntry, alerts?: readonly Alert[]): Promise<void>;
  /** Drops the alerts for a token that have not been sent yet. */
  withdrawAlerts(tokenHash: string): Promise<void>;
  /** With all its steps, or those after one. It fails if the match has not come that far. */
  load(match: string, after?: number): Promise<{ header: MatchHeader; steps: Step[] }>;
  /** Replaces the table's last snapshot. */
  saveSnapshot(match: string, snapshot: Snapshot): Promise<void>;
  /** Nothing if there is none, or it is damaged, or other code made it. */
  loadSnapshot(match: string): Promise<Snapshot | undefined>;
  /** A seat's first move after a step. */
  moveAfter(match: string, seat: Seat, step: number): Promise<MoveStep | undefined>;
  /** The latest `count` finished matches that are numbered below `before`, newest first. */
  history(before: number, count: number): Promise<MatchSummary[]>;
  /** All the finished matches, in the order of their storing as far as that is known. */
  earlierMatches(): Promise<EarlierMatch[]>;
  /** Unlike other writes this may stop half-way, and is safe to repeat. */
  saveSummaries(summaries: readonly MatchSummary[]): Promise<void>;
  /** Adds or replaces a line, and deletes those that are numbered below `keepFrom`. */
  saveChat(line: ChatLine, keepFrom: number): Promise<void>;
  /** The latest lines, oldest first. */
  loadChat(count: number): Promise<ChatLine[]>;
}

export interface Clock {
  /** In milliseconds. It never jumps while the process runs, whatever is done to the machine's date. */
  now(): number;
  /** The machine's date in milliseconds, for what is stored and must mean the same to another process. */
  date(): number;
  /** Returns the way to cancel. */
  after(ms: number, run: () => void): () => void;
}

/** One decision for a bot. It is plain data, so that a worker thread can take it. */
export interface BotRequest {
  readonly game: string;
  readonly rulesVersion: number;
  readonly knowledge: Knowledge;
  readonly mode: BotMode;
  readonly key: string;
}

export interface Timing {
  /** How long someone is away before a bot covers their seat and the host's role passes on. */
  readonly awayMs: number;
  /** The time from a bot's prompt to its move. It is fixed, so that it tells nothing of the bot's cards. */
  readonly botPaceMs: number;
}

/** What every table of a server shares. */
export interface TableDeps {
  readonly games: readonly Game[];
  readonly clock: Clock;
  readonly timing: Timing;
  /** Unguessable text: 256 bits in hexadecimal for a seed, 128 bits that are safe in a URL for a key. */
  secret(kind: 'seed' | 'key'): string;
  /** Awaited before each small piece of work, so that other tables get their share of the thread. */
  nextSlice(): Promise<void> | undefined;
  think(botRequest: BotRequest): Promise<Move>;
  /** A fault that the table has survived. */
  report(error: unknown): void;
}
