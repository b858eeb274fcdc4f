import type { World } from './ports.ts';
import { phaseOf, seating, type Member, type TableState } from './state.ts';

/** The moment at which the last person left, and how matters stood with those who were away already. */
export interface Lapse {
  readonly since: number;
  readonly longAwayAt: ReadonlyMap<number, number>;
}

/** Who is connected, and for how long the others have been away. None of it is stored. */
export class Attendance {
  spectators = 0;
  /** Someone whom the match is for is connected. While not, it waits. */
  attended = false;
  /** Set while unattended. It can be handed across a short sleep, since a reload may cause one. */
  lapse: Lapse | undefined;
  readonly #world: World;
  readonly #onLongAway: () => void;
  readonly #sockets = new Map<string, number>();
  /** For each person who is away, the time from which they count as long away. */
  #longAwayAt: ReadonlyMap<number, number> = new Map();
  #cancel: (() => void) | undefined;

  constructor(world: World, onLongAway: () => void) {
    this.#world = world;
    this.#onLongAway = onLongAway;
  }

  /** Counts a socket in or out. One with no pass is a spectator's. */
  count(pass: string | undefined, change: 1 | -1): void {
    if (pass === undefined) {
      this.spectators += change;
      return;
    }
    const sockets = (this.#sockets.get(pass) ?? 0) + change;
    if (sockets > 0) this.#sockets.set(pass, sockets);
    else this.#sockets.delete(pass);
  }

  isAway({ bot, pass }: Member): boolean {
    return !bot && !this.#sockets.has(pass);
  }

  isLongAway(id: number): boolean {
    return (this.#longAwayAt.get(id) ?? Infinity) <= this.#world.clock.now();
  }

  /** Who has the controls: the host, or while the host is long away, their deputy. */
  actingHost(state: TableState): number {
    return (this.isLongAway(state.host) ? this.deputy(state) : undefined) ?? state.host;
  }

  /**
   * The first person here but the host, a player before an onlooker. The controls can hand a seat over, so a match
   * between people never gives them to someone who has only the code.
   */
  deputy(state: TableState): number | undefined {
    const people = state.members.filter(({ bot }) => !bot);
    const seated = people.filter(({ id }) => seating(state).includes(id));
    const eligible = phaseOf(state) === 'playing' && seated.length > 1 ? seated : [...seated, ...people];
    return eligible.find((person) => person.id !== state.host && !this.isAway(person))?.id;
  }

  /** Call after any change of members or sockets. */
  review(state: TableState): void {
    const { clock, timing } = this.#world;
    const people = state.members.filter(({ bot }) => !bot);
    const seated = people.filter(({ id }) => state.match?.seats.includes(id));
    const attended = people.some(
      (person) =>
        !this.isAway(person) && (seated.length === 0 || seated.includes(person) || person.id === state.host),
    );
    const now = clock.now();
    const known = attended && !this.attended ? this.#resumed(now) : this.#longAwayAt;
    if (attended) this.lapse = undefined;
    else if (this.attended) this.lapse = { since: now, longAwayAt: known };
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
   * Time with the whole table away counts against nobody. After a short lapse, such as a reload, the count goes on
   * where it stopped. After a long one, the first one back must wait for the rest.
   */
  #resumed(now: number): ReadonlyMap<number, number> {
    const { lapse } = this;
    if (!lapse || now - lapse.since >= this.#world.timing.awayMs) return new Map();
    return new Map([...lapse.longAwayAt].map(([id, time]) => [id, time + now - lapse.since]));
  }
}
