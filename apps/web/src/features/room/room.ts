import type { Command, MemberView, TableClient } from '@facedown/client';
import type { Game } from '@facedown/engine';
import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Frame, Occupant } from '../../board/feed.ts';
import type { GameUi } from '../../board/gameUi.ts';
import { refusalLine, refusalOf } from '../../shared/words/refusals.ts';

export interface Toast {
  readonly key: number;
  readonly tone: 'news' | 'talk' | 'urgent' | 'refusal';
  readonly content: ComponentChildren;
  /** The member whose line of chat it is. */
  readonly speaker?: number;
}

/** A match as a board is showing it. */
export interface ShownMatch {
  readonly game: Game;
  readonly ui: GameUi;
  readonly frame: Frame;
  readonly occupants: readonly Occupant[];
}

/** The question whether a member is someone whom the table already knows. */
export interface Claim {
  readonly claimant: number;
  readonly place: NonNullable<MemberView['claims']>;
  /** It came up because of the name that the claimant gave. */
  readonly byName?: boolean;
  /** The claimant has denied it, or the host has declined it. */
  readonly ended?: 'denied' | 'declined';
  /** It came up because the host wanted to deal. */
  readonly beforeDeal?: boolean;
}

const TOAST_MS = { news: 5000, talk: 5500, urgent: 4000, refusal: 6000 };
const MOST_TOASTS = 2;
/** At a board, lines of chat lie by their speakers, so there is room for more. */
const MOST_AT_BOARD = 3;

/** A remote table as the page has it, with what only this page knows: its open sheet, its toasts, whom it mutes. */
export class Room {
  readonly sheet = signal<ComponentChildren>(undefined);
  /** The claim on show. It lies over any other sheet, and outlasts a deal. */
  readonly claim = signal<Claim | undefined>(undefined);
  readonly toasts = signal<readonly Toast[]>([]);
  /** The chat is in a sheet, or beside the table. */
  readonly chatOpen = signal(false);
  readonly chatDocked = signal(false);
  /** The `startedAt` of the table's shared replay, once this page has left it. */
  readonly leftReplay = signal<number | undefined>(undefined);
  /** What that replay shows, while this page follows it. */
  readonly replayed = signal<ShownMatch | undefined>(undefined);
  /** The members whose chat this page hides. */
  readonly ignored = signal<readonly number[]>([]);
  /** Set while this person is leaving, so that the loss of the seat is not reported as an error. */
  leaving = false;
  readonly remote: TableClient;
  readonly #revision = signal(0);
  #toastCount = 0;
  /** The game that the open sheet is about, if it is about one. */
  #sheetGame: string | undefined;

  constructor(remote: TableClient) {
    this.remote = remote;
    remote.onChange(() => {
      if (this.#sheetGame !== undefined && this.#sheetGame !== remote.table.game) this.hide();
      this.#revision.value++;
    });
  }

  /** The table. A component that reads it here redraws when it changes. */
  get now(): TableClient {
    void this.#revision.value;
    return this.remote;
  }

  /** None for a spectator. */
  get me(): MemberView | undefined {
    return this.member(this.now.member);
  }

  get hosting(): boolean {
    return this.now.member === this.now.table.host;
  }

  get owning(): boolean {
    return this.now.member === this.now.table.owner;
  }

  get relaxed(): boolean {
    return this.now.table.settings.pace === 'relaxed';
  }

  get followsReplay(): boolean {
    const shown = this.now.table.sharedReplay;
    return !!shown && shown.startedAt !== this.leftReplay.value;
  }

  /** The board shows the match on the table, live or replayed, so `table.seats` says who sits where on it. */
  get showsOwnMatch(): boolean {
    const { frame, table } = this.now;
    return !!frame && (!this.followsReplay || table.sharedReplay?.match === table.match);
  }

  get members(): MemberView[] {
    return this.now.table.members.filter(({ gone }) => !gone);
  }

  /** Who would be dealt in if a match began now. */
  get lineup(): MemberView[] {
    return this.members.filter(({ sitsOut }) => !sitsOut);
  }

  /** On the score screen between two rounds. */
  get between(): boolean {
    const { phase, view, game } = this.now;
    return phase === 'playing' && !!view && game.progress(view.shared).between;
  }

  /** A match is in play, and this is not its last round. */
  get roundsToCome(): boolean {
    const { phase, view, game } = this.now;
    if (phase !== 'playing' || !view) return false;
    const { round, rounds } = game.progress(view.shared);
    return round < rounds;
  }

  /** The other people whom the table is waiting for. */
  get awaited(): { readonly seat: number; readonly member: MemberView }[] {
    const { frame, table } = this.now;
    return (frame?.waiting ?? []).flatMap((seat) => {
      const member = this.member(table.seats[seat]);
      return member && !member.bot && member !== this.me ? [{ seat, member }] : [];
    });
  }

  member(id: number | undefined): MemberView | undefined {
    return this.now.table.members.find((member) => member.id === id);
  }

  /** Says why if it is refused, and resolves to whether it was done. */
  async send(command: Command): Promise<boolean> {
    try {
      await this.remote.command(command);
      return true;
    } catch (error) {
      this.refuse(error);
      return false;
    }
  }

  /** For a choice in a sheet, which closes at once. */
  hideAndSend(command: Command): void {
    this.hide();
    void this.send(command);
  }

  refuse(error: unknown): void {
    this.toast('refusal', refusalLine(refusalOf(error)));
    // Redraws, so that a control which was changed ahead of the server goes back to the table's value.
    this.#revision.value++;
  }

  toast(tone: Toast['tone'], content: ComponentChildren, speaker?: number): void {
    const toast = { key: this.#toastCount++, tone, content, speaker };
    const isSpeech = speaker !== undefined && !!this.remote.frame;
    const others = this.toasts.value.filter(
      (each) => each.content !== content && !(isSpeech && each.speaker === speaker),
    );
    this.toasts.value = [...others, toast].slice(isSpeech ? -MOST_AT_BOARD : -MOST_TOASTS);
    setTimeout(
      () => (this.toasts.value = this.toasts.value.filter((each) => each !== toast)),
      TOAST_MS[tone],
    );
  }

  /** One sheet at a time: this replaces any that is open. */
  show(sheet: ComponentChildren): void {
    this.#sheetGame = undefined;
    this.sheet.value = sheet;
  }

  /** For a sheet that holds this game's UI. It closes when the host chooses another game, before it can redraw. */
  showForGame(sheet: ComponentChildren): void {
    this.show(sheet);
    this.#sheetGame = this.remote.table.game;
  }

  hide(): void {
    this.show(undefined);
  }
}

export interface InRoom {
  readonly room: Room;
}
