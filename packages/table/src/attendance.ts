import type { World } from './ports.ts';
import { seating, type Member, type TableState } from './state.ts';

/** Who is connected, and for how long the others have been away. None of it is stored. */
export class Attendance {
  spectators = 0;
  /** Someone whom the match is for is connected. While not, it waits. */
  attended = false;
  readonly #world: World;
  readonly #onLongAway: () => void;
  readonly #sockets = new Map<string, number>();
  /** For each person who is away, the time from which they count as long away. */
  #longAwayAt = new Map<number, number>();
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

  /** Who has the controls: the host, or while the host is long away, the first person who is here. */
  actingHost(state: TableState): number {
    if (!this.isLongAway(state.host)) return state.host;
    const here = state.members.filter((member) => !member.bot && !this.isAway(member));
    return (here.find(({ id }) => seating(state).includes(id)) ?? here[0])?.id ?? state.host;
  }

  /** Call after any change of members or sockets. */
  review(state: TableState): void {
    const { clock, timing } = this.#world;
    const people = state.members.filter(({ bot }) => !bot);
    const seated = people.filter(({ id }) => state.match?.seats.includes(id));
    const attended = (seated.length > 0 ? seated : people).some((person) => !this.isAway(person));
    // Time with the whole table away counts against nobody: the first one back must wait for the rest.
    const known = attended && !this.attended ? undefined : this.#longAwayAt;
    const now = clock.now();
    this.attended = attended;
    this.#longAwayAt = new Map(
      people
        .filter((person) => this.isAway(person))
        .map(({ id }) => [id, known?.get(id) ?? now + timing.awayMs]),
    );

    this.stop();
    const next = Math.min(...[...this.#longAwayAt.values()].filter((time) => time > now));
    if (next < Infinity) this.#cancel = clock.after(next - now, this.#onLongAway);
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
