import type { TableDeps } from './ports.ts';
import { isSeated, peopleAt, type Member, type TableState } from './state.ts';

/** The moment at which the last person left, and how matters stood with those who were away already. */
export interface Absence {
  readonly since: number;
  readonly longAwayAt: ReadonlyMap<number, number>;
}

function add(counts: Map<string, number>, key: string, change: number): void {
  const count = (counts.get(key) ?? 0) + change;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
}

/** Who is connected, and for how long the others have been away. None of it is stored. */
export class Attendance {
  spectators = 0;
  /** Someone whom the match is for is connected. While not, it waits. */
  attended = false;
  /** Set while unattended. It can be handed across a short sleep, since a reload may cause one. */
  absence: Absence | undefined;
  readonly #deps: TableDeps;
  readonly #onLongAway: () => void;
  readonly #sockets = new Map<string, number>();
  /** Those of the sockets whose pages are hidden. */
  readonly #hidden = new Map<string, number>();
  /** For each person who is away, the time from which they count as long away. */
  #longAwayAt: ReadonlyMap<number, number> = new Map();
  #cancel: (() => void) | undefined;

  constructor(deps: TableDeps, onLongAway: () => void) {
    this.#deps = deps;
    this.#onLongAway = onLongAway;
  }

  /** Counts a socket in or out. One with no token is a spectator's. */
  count(tokenHash: string | undefined, change: 1 | -1): void {
    if (tokenHash === undefined) this.spectators += change;
    else add(this.#sockets, tokenHash, change);
  }

  /** Counts a socket whose page is hidden in or out. It stays among those of `count`. */
  countHidden(tokenHash: string, change: 1 | -1): void {
    add(this.#hidden, tokenHash, change);
  }

  isLooking(tokenHash: string): boolean {
    return (this.#sockets.get(tokenHash) ?? 0) > (this.#hidden.get(tokenHash) ?? 0);
  }

  isAway({ bot, tokenHash }: Member): boolean {
    return !bot && !this.#sockets.has(tokenHash);
  }

  isLongAway(id: number): boolean {
    return (this.#longAwayAt.get(id) ?? Infinity) <= this.#deps.clock.now();
  }

  /** When a person who is away will count as long away. That time stands still while the table is unattended. */
  longAwayAt(id: number): number | undefined {
    return this.attended ? this.#longAwayAt.get(id) : undefined;
  }

  /** Call after any change of members or sockets. */
  review(state: TableState): void {
    const { clock, timing } = this.#deps;
    const people = peopleAt(state);
    const seated = people.filter(({ id }) => isSeated(state, id));
    const attended = people.some(
      (person) =>
        !this.isAway(person) && (seated.length === 0 || seated.includes(person) || person.id === state.host),
    );
    const now = clock.now();
    const known = attended && !this.attended ? this.#resumed(now) : this.#longAwayAt;
    if (attended) this.absence = undefined;
    else if (this.attended) this.absence = { since: now, longAwayAt: known };
    this.attended = attended;
    this.#longAwayAt = new Map(
      people
        .filter((person) => this.isAway(person))
        .map(({ id }) => [id, known.get(id) ?? now + timing.awayMs]),
    );

    this.stop();
    const next = Math.min(...[...this.#longAwayAt.values()].filter((time) => time > now));
    if (next < Infinity) this.#cancel = clock.after(next - now, this.#onLongAway);
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  /**
   * Time with the whole table away counts against nobody. After a short absence, such as a reload, the count goes on
   * where it stopped. After a long one, the first one back must wait for the rest.
   */
  #resumed(now: number): ReadonlyMap<number, number> {
    const { absence } = this;
    if (!absence || now - absence.since >= this.#deps.timing.awayMs) return new Map();
    return new Map([...absence.longAwayAt].map(([id, time]) => [id, time + now - absence.since]));
  }
}
