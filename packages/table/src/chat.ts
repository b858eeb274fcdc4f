import { Refusal } from '@facedown/engine';
import { TABLE_LIMITS } from './limits.ts';
import type { Clock } from './ports.ts';
import type { Member, Settings } from './state.ts';
import { readChat } from './text.ts';

export const REACTIONS = ['cheer', 'laugh', 'gasp', 'groan', 'think', 'love'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** A member, with the name that they had at the time. */
export interface Named {
  readonly id: number;
  readonly name: string;
}

/** Something said or announced, apart from the game. None is stored. */
export type Notice = { readonly by: Named } & (
  | { readonly kind: 'said'; readonly text: string }
  | { readonly kind: 'reacted'; readonly reaction: Reaction }
  | { readonly kind: 'nudged'; readonly members: readonly number[] }
  | { readonly kind: 'removed' | 'tookSeat' | 'playedFor' | 'madeHost'; readonly member: Named }
  | { readonly kind: 'handedOver'; readonly member: Named; readonly to: Named }
  | { readonly kind: 'left' | 'lastRound' | 'stopped' | 'renewedLink' }
);

export function named({ id, name }: Member): Named {
  return { id, name };
}

const PACES = {
  talk: { most: TABLE_LIMITS.talk, windowMs: TABLE_LIMITS.talkWindowMs },
  nudge: { most: 1, windowMs: TABLE_LIMITS.nudgeMs },
};

const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** The table's chat: what was said lately, and how fast each person is talking. */
export class Chat {
  backlog: readonly Notice[] = [];
  readonly #clock: Clock;
  #private: ReadonlySet<Notice> | undefined;
  #recent: readonly { readonly member: number; readonly kind: keyof typeof PACES; readonly time: number }[] =
    [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  say(member: Member, typed: string): Notice {
    this.#checkPace(member, 'talk');
    const text = readChat(typed);
    this.#count(member, 'talk');
    return { kind: 'said', by: named(member), text };
  }

  react(member: Member, reaction: Reaction): Notice {
    this.#checkPace(member, 'talk');
    this.#count(member, 'talk');
    return { kind: 'reacted', by: named(member), reaction };
  }

  nudge(member: Member, members: readonly number[]): Notice {
    this.#checkPace(member, 'nudge');
    this.#count(member, 'nudge');
    return { kind: 'nudged', by: named(member), members };
  }

  keep(notice: Notice): void {
    if (notice.kind === 'reacted' || notice.kind === 'nudged') return;
    const kept = [...this.backlog, notice].slice(-TABLE_LIMITS.backlog);
    let bytes = bytesOf(kept);
    while (bytes > TABLE_LIMITS.backlogBytes) bytes -= bytesOf(kept.shift()) + ','.length;
    this.backlog = kept;
  }

  /** Call before spectators are let into the chat: what was said in private stays so. */
  openToSpectators(): void {
    this.#private = new Set(this.backlog);
  }

  /** Whether a spectator may hear it. An announcement is for everybody. */
  isPublic(notice: Notice, { spectatorChat }: Settings): boolean {
    const isChat = notice.kind === 'said' || notice.kind === 'reacted';
    return !isChat || (spectatorChat && !this.#private?.has(notice));
  }

  #checkPace({ id, muted }: Member, kind: keyof typeof PACES): void {
    if (muted) throw new Refusal('muted');
    const now = this.#clock.now();
    this.#recent = this.#recent.filter((each) => now - each.time < PACES[each.kind].windowMs);
    const count = this.#recent.filter((each) => each.member === id && each.kind === kind).length;
    if (count >= PACES[kind].most) throw new Refusal('slow-down');
  }

  #count({ id }: Member, kind: keyof typeof PACES): void {
    this.#recent = [...this.#recent, { member: id, kind, time: this.#clock.now() }];
  }
}
