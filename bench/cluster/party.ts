import { setTimeout as sleep } from 'node:timers/promises';
import { caughtUp, until } from '../../apps/server/src/testing/play.ts';
import { joinTable, type RemoteTable } from '../../packages/client/src/index.ts';
import {
  at,
  canonical,
  pick,
  Refusal,
  seededRng,
  type Rng,
  type Step,
} from '../../packages/engine/src/index.ts';
import { HUMAN_PACE_MS } from '../harness/load.ts';
import type { Unfinished } from '../harness/stock.ts';

/** Times are by `performance.now()`. */
export interface Timed {
  readonly sentAt: number;
  /** Until the last player had it. */
  readonly ms: number;
}

/** The real clients of one table's players, who make random moves and note what is acknowledged. */
export class Party {
  readonly code: string;
  readonly moves: Timed[] = [];
  /** The codes of the moves that were refused. */
  readonly refusals: string[] = [];
  /** How often a player has lost their socket. */
  drops = 0;
  /** When every player had a move that was sent after the first drop. */
  resumedAt: number | undefined;
  readonly #players: readonly RemoteTable[];
  readonly #tokens: readonly string[];
  /** Those that it was stocked with, and those acknowledged since. */
  readonly #steps: Step[];
  readonly #rng: Rng;

  private constructor(code: string, players: readonly RemoteTable[], { steps, tokens = [] }: Unfinished) {
    this.code = code;
    this.#players = players;
    this.#tokens = tokens;
    this.#steps = [...steps];
    this.#rng = seededRng(code);
    for (const player of players) {
      let wasConnected = true;
      player.onChange(() => {
        if (wasConnected && !player.connected && !player.ended) this.drops++;
        wasConnected = player.connected;
      });
    }
  }

  static async join(url: string, code: string, match: Unfinished): Promise<Party> {
    const players: RemoteTable[] = [];
    for (const token of match.tokens ?? []) players.push(await joinTable(url, code, { token }));
    return new Party(code, players, match);
  }

  /** Moves at a human pace from `firstAt` on. After the first drop it moves at once, so that the pace is not timed. */
  async play(firstAt: number, isOver: () => boolean): Promise<void> {
    const dropped = Promise.race(this.#players.map((player) => until(player, () => !player.connected)));
    for (let due = firstAt; ; due = Math.max(due + HUMAN_PACE_MS, performance.now())) {
      const pause = sleep(Math.max(0, due - performance.now()));
      await (this.resumedAt === undefined ? Promise.race([pause, dropped]) : pause);
      if (isOver()) return;
      const isAfterDrop = this.drops > 0;
      if (!(await this.#move()) || !isAfterDrop || this.resumedAt !== undefined) continue;
      this.resumedAt = performance.now();
      // The tables that come back together would otherwise move together ever after.
      due = this.resumedAt - this.#rng.int(HUMAN_PACE_MS);
    }
  }

  /** Whether these are just the steps that were acknowledged, in order. */
  hasMade(stored: readonly Step[]): boolean {
    return canonical(stored) === canonical(this.#steps);
  }

  /** How many players are not connected, at the latest step, with the token and the seat that they began with. */
  get seatsLost(): number {
    const isKept = ({ connected, token, view, step }: RemoteTable, seat: number): boolean =>
      connected && token === this.#tokens[seat] && view?.own?.seat === seat && step === this.#steps.length;
    return this.#players.filter((player, seat) => !isKept(player, seat)).length;
  }

  async close(): Promise<void> {
    await Promise.all(this.#players.map((player) => player.close()));
  }

  async #move(): Promise<boolean> {
    const seat = at(at(this.#players, 0).frame?.waiting ?? [], 0);
    const mover = at(this.#players, seat);
    const move = pick(mover.legalMoves(), this.#rng);
    const sentAt = performance.now();
    try {
      await mover.move(move);
    } catch (error) {
      if (!(error instanceof Refusal) || mover.ended) throw error;
      this.refusals.push(error.code);
      await caughtUp(this.#players);
      return false;
    }
    this.#steps.push({ by: 'person', seat, move });
    await caughtUp(this.#players);
    this.moves.push({ sentAt, ms: performance.now() - sentAt });
    return true;
  }
}
