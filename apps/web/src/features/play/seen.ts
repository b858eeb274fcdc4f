import type { TableClient } from '@facedown/client';
import { signal } from '@preact/signals';
import { places } from '../../shared/stored/places.ts';
import { keep, recallList } from '../../shared/stored/storage.ts';

/** How much of a table's play one person has had on their screen. */
export interface Seen {
  readonly match: number;
  readonly step: number;
  /** The latest round of that match whose scores they have seen, or 0. */
  readonly round: number;
  /** The latest match whose end they have seen, or 0. */
  readonly ended: number;
}

/** Someone has come back, and may have missed something. `seen` is unknown in a browser that is new to the seat. */
export interface Return {
  readonly seen: Seen | undefined;
}

interface Mark extends Seen {
  readonly code: string;
  readonly member: number | undefined;
}

function marks(): Mark[] {
  const isMark = (mark: Mark | null): boolean =>
    !!mark && [mark.match, mark.step, mark.round, mark.ended].every(Number.isInteger);
  return recallList('seen', isMark);
}

/** Keeps the mark of what a person has seen of a relaxed table, and notices when they come back to more. */
class SeenTracker {
  /** Set until the person has dismissed what they missed. */
  readonly returned = signal<Return | undefined>(undefined);
  readonly #remote: TableClient;
  readonly #isVisible: () => boolean;
  #wasAbsent = true;
  /** The mark stands still until what was missed is on the screen. */
  #isHeld = false;
  #showsResults = false;
  #seat: number | undefined;

  constructor(remote: TableClient, isVisible: () => boolean) {
    this.#remote = remote;
    this.#isVisible = isVisible;
  }

  /** Call at every change of the table, and of the page's visibility. */
  review(): void {
    const { table, member, seat, frame, connected } = this.#remote;
    if (member === undefined) return;
    if (!connected || !this.#isVisible()) return void (this.#wasAbsent = true);
    // Someone who is handed a seat has missed its match so far.
    const isNewToSeat = seat !== undefined && seat !== this.#seat && frame?.heard === false;
    const isBack = this.#wasAbsent || isNewToSeat;
    this.#wasAbsent = false;
    this.#seat = seat;
    const seen = marks().find((mark) => this.#isOwn(mark));
    // A mark is kept up through live matches too, in case the table is made relaxed again.
    if (table.settings.pace !== 'relaxed' && !seen) return;
    if (isBack && !this.returned.value && table.settings.pace === 'relaxed' && this.#isPast(seen)) {
      this.#isHeld = true;
      this.returned.value = { seen };
    }
    if (!this.#isHeld) this.#keep(seen);
  }

  /** Call when the scores of a round or the match come to cover the table, or cease to. */
  noteResults(areShown: boolean): void {
    this.#showsResults = areShown;
    this.review();
  }

  /** Call once what was missed is on the screen. */
  noteShown(): void {
    this.#isHeld = false;
    this.review();
  }

  dismiss(): void {
    this.returned.value = undefined;
    this.noteShown();
  }

  #isOwn({ code, member }: Mark): boolean {
    return code === this.#remote.code && member === this.#remote.member;
  }

  #isPast(seen: Seen | undefined): boolean {
    const { table, frame } = this.#remote;
    if (!frame) return table.match > (seen?.ended ?? 0);
    return !seen || seen.match !== table.match || seen.step < frame.step;
  }

  #keep(before: Seen | undefined): void {
    const { code, member, table, frame, game, step } = this.#remote;
    const { match } = table;
    const { round = 0, between = false } = frame ? game.progress(frame.view.shared) : {};
    const known = before?.match === match ? before : { step: 0, round: 0 };
    const hasEnded = !frame || (!!frame.result && this.#showsResults);
    const seen: Seen = {
      match,
      step: Math.max(known.step, step),
      round: Math.max(known.round, between && this.#showsResults ? round : round - 1),
      ended: hasEnded || before?.ended === match ? match : match - 1,
    };
    const codes = new Set(places().map((place) => place.code));
    const others = marks().filter((mark) => codes.has(mark.code) && !this.#isOwn(mark));
    keep('seen', [{ code, member, ...seen }, ...others]);
  }
}

const trackers = new WeakMap<TableClient, SeenTracker>();

export function seenAt(remote: TableClient): SeenTracker {
  const tracker = trackers.get(remote) ?? new SeenTracker(remote, () => !document.hidden);
  trackers.set(remote, tracker);
  return tracker;
}
