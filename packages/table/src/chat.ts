import { Refusal } from '@facedown/engine';
import { firstWithin } from './json-size.ts';
import { TABLE_LIMITS } from './limits.ts';
import type { Clock } from './ports.ts';
import type { Member, TableState } from './state.ts';
import { readChat } from './text.ts';

export const REACTIONS = ['cheer', 'laugh', 'gasp', 'groan', 'think', 'love'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** A member, with the name that they had at the time. */
export interface Named {
  readonly id: number;
  readonly name: string;
}

/** Something said or announced, apart from the game. All but a reaction or a nudge is stored, with an `id` and a date. */
export type Notice = { readonly by: Named; readonly id?: number; readonly at?: number } & (
  | { readonly kind: 'said'; readonly text: string }
  | { readonly kind: 'reacted'; readonly reaction: Reaction }
  | { readonly kind: 'nudged'; readonly members: readonly number[] }
  | { readonly kind: 'removed' | 'tookSeat' | 'playedFor' | 'madeHost'; readonly member: Named }
  | { readonly kind: 'handedOver'; readonly member: Named; readonly to: Named }
  | { readonly kind: 'newSeason'; readonly season: number }
  | { readonly kind: 'left' | 'lastRound' | 'stopped' | 'renewedLink' | 'clearedChat' }
);

/** A stored notice. Each at a table has a higher `id` than the last. */
export type ChatLine = Notice & { readonly id: number; readonly at: number };

export function named({ id, name }: Named): Named {
  return { id, name };
}

const PACES = {
  talk: { most: TABLE_LIMITS.talk, windowMs: TABLE_LIMITS.talkWindowMs },
  nudge: { most: 1, windowMs: TABLE_LIMITS.nudgeMs },
};

/** The latest lines that fit in so many bytes, oldest first. */
export function latestWithin(lines: readonly ChatLine[], bytes: number): ChatLine[] {
  return firstWithin(lines.toReversed(), bytes).toReversed();
}

/**
 * Whether a member may read a notice, or with none, a spectator. The code or the link does not open what was said long
 * before, and what was said while spectators were kept out stays private. Announcements and reactions are for everybody.
 */
export function mayRead(
  notice: Notice,
  reader: Member | undefined,
  state: TableState,
  date: number,
): boolean {
  const { id = Infinity, at = date, kind } = notice;
  if (at < (reader?.joinedAt ?? date) - TABLE_LIMITS.chatReachMs) return false;
  if (reader || kind !== 'said') return true;
  return state.settings.spectatorChat && id >= state.chatPublicFrom;
}

/** The table's chat: what was said lately, and how fast each person is talking. */
export class Chat {
  backlog: readonly ChatLine[] = [];
  nextId = 1;
  readonly #clock: Clock;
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

  /** The line to store for a notice, if it is of a kind that is stored. */
  lineFor(notice: Notice): ChatLine | undefined {
    if (notice.kind === 'reacted' || notice.kind === 'nudged') return undefined;
    return { ...notice, id: this.nextId, at: this.#clock.date() };
  }

  keep(lines: readonly ChatLine[]): void {
    const last = lines.at(-1);
    if (!last) return;
    const all = last.kind === 'clearedChat' ? [last] : [...this.backlog, ...lines];
    this.backlog = latestWithin(all.slice(-TABLE_LIMITS.backlog), TABLE_LIMITS.backlogBytes);
    this.nextId = last.id + 1;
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
