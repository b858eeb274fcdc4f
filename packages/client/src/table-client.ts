import type { Game, GameTypes, Level, Move, Options, Result, Seat, View } from '@facedown/engine';
import type { KnownPerson, PastMatch } from '@facedown/protocol';
import type { Command, Notice, Phase, Recall, ReceivedTableView, Replay, Standing } from '@facedown/protocol';

/** One step of a match as one viewer has it. */
export interface Frame<K extends GameTypes = GameTypes> {
  /** Differs from one match to the next. */
  readonly match: number;
  readonly step: number;
  readonly view: View<K>;
  /** What led here from the step before. Empty after a join, a reconnection or a jump in a replay. */
  readonly events: readonly K['event'][];
  /** False if the viewer missed the step, so that `events` is empty whatever happened. */
  readonly heard?: boolean;
  readonly waiting: readonly Seat[];
  readonly result: Result | undefined;
  /** The seats that were dealt to bots and are still theirs. */
  readonly bots?: readonly Seat[];
  /** Only in a replay with all cards up: for each seat, its own view and its cards. */
  readonly exposed?: readonly { readonly own: K['own']; readonly cards: readonly string[] }[];
}

/** The randomness that this client gave to the shuffle, and the server's commitment at the time. */
export interface Contribution {
  readonly commitment: string;
  readonly randomness: string;
}

/** A table as one player or spectator has it, wherever the table runs. */
export interface TableClient {
  /** Empty for a spectator. */
  readonly code: string;
  /** The secret that holds this place. Empty for a spectator. */
  readonly token: string;
  readonly watchKey: string;
  /** Identifies the version of the server's web client. */
  readonly build: string;

  readonly connected: boolean;
  /** Not connected yet: the table is as its ticket showed it, and requests wait for the first socket. */
  readonly opening: boolean;
  /** Still connected, but the server is slow to answer. It either answers soon, or the socket is replaced. */
  readonly stalled: boolean;
  /** Why it has stopped reconnecting: `closed`, `seat-lost`, `link-renewed` and so on. */
  readonly ended: string | undefined;

  /** The members, seats, settings and all else that is not the game. */
  readonly table: ReceivedTableView;
  readonly phase: Phase;
  readonly game: Game;
  /** Every option of the game: what the host set, and the default for the rest. */
  readonly options: Options;
  /** This client's `id` among `table.members`. */
  readonly member: number | undefined;
  /** None for a spectator, a latecomer, or someone who sits out. */
  readonly seat: Seat | undefined;
  /** Recent chat and announcements. */
  readonly notices: readonly Notice[];
  /** The finished matches, oldest first. */
  readonly replays: readonly Replay[];
  readonly contribution: Contribution | undefined;

  /** The match's latest step. There is none in the lobby. */
  readonly frame: Frame | undefined;
  readonly step: number;
  readonly view: View | undefined;
  readonly result: Result | undefined;
  legalMoves(): Move[];

  /** When the turn clock runs out, on the scale of `performance.now()`, which no change of date disturbs. */
  readonly clockEndsAt: number | undefined;
  /** The same moment, on the scale of `Date.now()`. */
  readonly deadline: number | undefined;
  /** When a bot will cover for a member who is away, on the scale of `performance.now()`. */
  coverStartsAt(member: number): number | undefined;

  /** What has happened since this seat's last turn, as far as it may still know. With no seat, the latest public events. */
  recall(): Promise<Recall>;
  /** Every finished match of every season, newest first. */
  history(): Promise<PastMatch[]>;
  /** All the stored chat that this client may read, oldest first. */
  chatHistory(): Promise<readonly Notice[]>;
  /** The id and speaker of each line of `chatHistory` that somebody said. */
  chatIndex(): Promise<readonly (readonly [id: number, member: number])[]>;
  /** The absent member or former player whose name this client joined under, until it has said whether that is them. */
  namesake(): Promise<KnownPerson | undefined>;
  /** Everybody's wins in this season, with those who have left, most wins first. */
  standings(): Promise<Standing[]>;

  /**
   * Resolves once the move is stored and shows in `view`. Rejects with a `Refusal`. If the connection drops, the
   * same intent is sent again: the server makes it once, or refuses it as `stale` if the game has moved on.
   */
  move<M extends Move>(move: M): Promise<void>;
  /** Anything but a move. It is sent once, and refused as `offline` while there is no connection. */
  command(command: Command): Promise<string | undefined>;
  addBot(level?: Level): Promise<void>;
  /** For the next match. These members fill their own positions in this order, and everybody else stays put. */
  orderSeats(members: readonly number[]): Promise<void>;
  /** The order is drawn here. A server that drew it could choose among deals, since the seed depends on it. */
  shuffleSeats(): Promise<void>;
  /** Gives the table to a person who is connected. */
  makeHost(member: number): Promise<void>;
  /** Starts the match, or after one, the rematch. */
  start(): Promise<void>;

  /** Returns a function that stops listening. No step is skipped. */
  onChange(listener: () => void): () => void;
  onNotice(listener: (notice: Notice) => void): () => void;

  /** Says whether anybody can see this client. Someone who is not looking may be sent a notification. */
  setLooking(isLooking: boolean): void;
  /** Call when the page is shown again or the network returns, so that it need not wait for its next try. */
  wake(): void;
  /** Disconnects, and keeps the seat. */
  close(): Promise<void>;
  /** Gives the place up for good. In a match, a bot plays the seat out. */
  leave(): Promise<void>;
}
