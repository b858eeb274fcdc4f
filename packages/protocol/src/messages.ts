import type { Detail, View } from '@facedown/engine';
import type { HistoryPage, KnownPerson, Notice, Recall, Replay } from '@facedown/table';
import type { RoomState } from './room-state.ts';

/** The largest request body or socket message that the server reads. */
export const MESSAGE_BYTES = 32 * 1024;

/** Sent with a join or a watch, to say which rules the client knows. The first release's client sends none. */
export const CLIENT_EDITION = 2;

/** A "no" on the wire, from a route or from a room. */
export interface Refused {
  readonly code: string;
  readonly detail: Detail;
}

/** The answer to `POST api/tables`. */
export interface Created {
  readonly code: string;
  readonly token: string;
}

/** The answer to a join or a watch: the one way into a room. */
export interface Ticket {
  readonly reservation: {
    readonly name: string;
    readonly roomId: string;
    readonly processId?: string;
    readonly sessionId: string;
  };
  /** Where the process that owns the room answers, if that is not where the request went. */
  readonly node: string | undefined;
  /** A spectator has none. */
  readonly token: string | undefined;
  /** Changes when the web client does, so that an open tab knows to reload. */
  readonly build: string;
  /** If it was asked for, by a member, during a match. */
  readonly firstView?: FirstView;
}

/** What a member's socket would be sent on opening, so that a page can draw it three round trips sooner. */
export interface FirstView extends Pick<RoomState, 'picture' | 'step' | 'waiting' | 'deadline'> {
  readonly welcome: Welcome;
  readonly view: View;
}

/** The answer to `GET api/server`. */
export interface ServerFacts {
  /** Creating a table takes a password. */
  readonly password: boolean;
  /**
   * The address for invitations, where the page's own would not do. `reach` says who can open it. `others` are the
   * addresses on the machine's other networks.
   */
  readonly share:
    | { readonly url: string; readonly reach: 'anywhere' | 'network'; readonly others?: readonly string[] }
    | undefined;
  /** Days for which an unvisited table is kept, and one that is titled or relaxed. */
  readonly keepDays?: number;
  readonly keepTitledDays?: number;
}

/** What one client is told apart from the shared state, on joining and whenever it changes. */
export interface Welcome {
  /** -1 for a spectator. */
  readonly member: number;
  readonly watchKey: string;
  readonly replays: readonly Replay[];
  /** The setting of that name, which the table view leaves out. A spectator is not sent it. */
  readonly callLink?: string;
  /** The server's clock, against which a deadline is read. */
  readonly now: number;
}

export interface ServerMessages {
  readonly welcome: Welcome;
  /** Once on joining, before the welcome. */
  readonly backlog: readonly Notice[];
  readonly notice: Notice;
}

/** What any client may ask, a spectator too, and the answer to each. */
export interface Answers {
  /** As in `Welcome`. */
  readonly time: number;
  /** What has happened since the asker's last turn in a match, with each step's events as `encodeEvents` writes them. */
  readonly recent: Recall<string> & { readonly match: number };
  readonly history: HistoryPage;
  /** The stored lines that the asker may read, oldest first. */
  readonly chat: readonly Notice[];
  /** Of those lines, the ones that somebody said: each id, and its speaker's. It is enough to count the unread. */
  readonly chatIndex: readonly (readonly [id: number, member: number])[];
  /** Whom the asker might be, going by the name that they joined under. */
  readonly namesake: KnownPerson | null;
}

export interface Query {
  readonly type: keyof Answers;
  /** For the history: only the matches that are numbered below this. */
  readonly before?: number;
}

/** Says whether this socket's page can be seen. Until it is sent, it can. */
export interface Look {
  readonly isLooking: boolean;
}

export type RequestType = 'move' | 'command' | 'query' | 'look';

/** An empty message, which the server sends with each ping. */
export const BEAT = 'beat';

/** In seconds of silence: when the server pings a socket, when a client asks for itself, and when the server gives up. */
export const SILENCE = { pingedAt: 15, probedAt: 17, droppedAt: 30 } as const;

/** Why the server closes a socket for good. After any other close, the client comes back by itself. */
export const FAREWELLS = { 'seat-lost': 4101, 'link-renewed': 4102, 'too-many-tabs': 4103 } as const;

/** The close code that asks a client to come straight back. */
export const COME_BACK = 4110;
