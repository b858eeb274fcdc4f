import type { Client } from '@colyseus/core';
import { StateView } from '@colyseus/schema';
import { NOBODY } from '@facedown/engine';
import { COME_BACK, FAREWELLS, type FirstView, type Look, type Welcome } from '@facedown/protocol';
import { mayRead, type Notice, type Table, type TableState } from '@facedown/table';
import { dropChangesIfJoining } from '../colyseus/room.ts';
import { LIMITS } from '../limits.ts';
import { sendTo } from '../colyseus/socket.ts';
import { knowsRules, type WithEdition } from './editions.ts';
import type { StateSync } from './state-sync.ts';

/** What a socket was let in on: a member's token, or the spectator key. */
export type Credential = WithEdition &
  (
    | { readonly tokenHash: string; readonly key?: never }
    | { readonly key: string; readonly tokenHash?: never }
  );

interface Viewer {
  readonly credential: Credential;
  readonly member: number | undefined;
  /** The state that it was last welcomed to. */
  welcomed?: TableState;
  isHidden?: boolean;
}

/** A room's sockets, and what each may see and hear. It is worked out from its credential again after every change. */
export class Viewers {
  readonly #table: Table;
  readonly #sync: StateSync;
  readonly #viewers = new Map<Client, Viewer>();
  /** It stays empty, so spectators can share it. */
  #spectatorView: StateView | undefined;

  constructor(table: Table, sync: StateSync) {
    this.#table = table;
    this.#sync = sync;
  }

  add(client: Client, credential: Credential): void {
    const tabs = [...this.#viewers].filter(
      ([, other]) => credential.tokenHash && other.credential.tokenHash === credential.tokenHash,
    );
    for (const [oldest] of tabs.slice(0, 1 - LIMITS.socketsASeat)) oldest.leave(FAREWELLS['too-many-tabs']);
    if (!credential.tokenHash) this.#spectatorView ??= new StateView();
    client.view = credential.tokenHash ? new StateView() : this.#spectatorView;
    const viewer = { credential, member: this.#memberOf(credential) };
    this.#viewers.set(client, viewer);
    sendTo(
      [client],
      'backlog',
      this.#table.chat.backlog.filter((notice) => this.#mayHear(viewer, notice)),
    );
    this.#table.count(credential.tokenHash, 1);
  }

  delete(client: Client): void {
    const viewer = this.#viewers.get(client);
    if (!viewer) return;
    this.#viewers.delete(client);
    client.view?.dispose();
    const { tokenHash } = viewer.credential;
    if (tokenHash && viewer.isHidden) this.#table.attendance.countHidden(tokenHash, -1);
    this.#table.count(tokenHash, -1);
  }

  look(client: Client, { isLooking }: Look): void {
    const viewer = this.#viewers.get(client);
    if (!viewer?.credential.tokenHash || !!viewer.isHidden !== isLooking) return;
    viewer.isHidden = !isLooking;
    this.#table.countHidden(viewer.credential.tokenHash, isLooking ? -1 : 1);
  }

  /** Call before each patch that may have changed who is who. Nothing more is sent on a socket once it is left. */
  review(): void {
    const { state } = this.#table;
    const spectators: Client[] = [];
    for (const [client, viewer] of this.#viewers) {
      const { credential, welcomed } = viewer;
      const member = this.#memberOf(credential);
      if (member === undefined) client.leave(FAREWELLS[credential.tokenHash ? 'seat-lost' : 'link-renewed']);
      // One that does not know the new rules is told so when it comes back.
      else if (member !== viewer.member || !knowsRules(credential, this.#table)) client.leave(COME_BACK);
      else {
        const hasNewCall = member !== NOBODY && welcomed?.settings.callLink !== state.settings.callLink;
        if (welcomed?.watchKey !== state.watchKey || welcomed.replays !== state.replays || hasNewCall) {
          if (member === NOBODY) spectators.push(client);
          else this.#welcome([client], member);
        }
        viewer.welcomed = state;
        this.#reveal(client, state.match?.seats.indexOf(member) ?? NOBODY);
      }
    }
    if (spectators.length > 0) this.#welcome(spectators, NOBODY);
  }

  tell(notice: Notice): void {
    const hearers = [...this.#viewers].filter(([, viewer]) => this.#mayHear(viewer, notice));
    const clients = hearers.map(([client]) => client);
    sendTo(clients, 'notice', notice);
  }

  /** Nothing for a token that only its socket will make a member's, such as a seat link's, which is spent then. */
  firstView(tokenHash: string): FirstView | undefined {
    const member = this.#memberOf({ tokenHash });
    if (member === undefined) return undefined;
    const seen = this.#sync.read(member);
    return seen && { ...seen, welcome: this.#welcomeFor(member) };
  }

  #welcome(clients: readonly Client[], member: number): void {
    sendTo(clients, 'welcome', this.#welcomeFor(member));
  }

  #welcomeFor(member: number): Welcome {
    const { state, deps } = this.#table;
    const { watchKey, replays } = state;
    const forMembers = member === NOBODY ? {} : { callLink: state.settings.callLink };
    return {
      member,
      watchKey,
      replays,
      now: deps.clock.now(),
      ...forMembers,
    };
  }

  #reveal(client: Client, seat: number): void {
    if (!client.view || seat === NOBODY) return;
    this.#sync.reveal(client.view, seat);
    dropChangesIfJoining(client);
  }

  #memberOf({ tokenHash, key }: Credential): number | undefined {
    if (tokenHash !== undefined) return this.#table.holder(tokenHash)?.id;
    return key === this.#table.state.watchKey ? NOBODY : undefined;
  }

  #mayHear({ credential }: Viewer, notice: Notice): boolean {
    const table = this.#table;
    return mayRead(notice, table.holder(credential.tokenHash ?? ''), table.state, table.deps.clock.date());
  }
}
