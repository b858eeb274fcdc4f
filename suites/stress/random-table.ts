import { createTable, joinTable, Refusal, type RemoteTable } from '@facedown/client';
import { at, pick, seededRng, type Game, type Options } from '@facedown/engine';
import { MatchLog } from './match-log.ts';
import type { Query } from './stored.ts';

interface StoredTable {
  readonly matches: number;
  readonly match: { readonly id: string } | null;
  readonly replays: readonly { readonly id: string; readonly match: number }[];
}

/** Three people and a bot, who play one game at random, match after match, and keep a log of each. */
export class RandomTable {
  /** Moves that were acknowledged. */
  made = 0;
  readonly game: Game;
  readonly players: readonly RemoteTable[];
  readonly #logs = new Map<number, MatchLog>();
  readonly #busy = new Set<RemoteTable>();
  readonly #rng;
  /** Called as each move is sent. They play only while it is set. */
  #onSend: (() => void) | undefined;

  private constructor(game: Game, players: readonly RemoteTable[], seed: string) {
    this.game = game;
    this.players = players;
    this.#rng = seededRng(`${seed}:${game.id}`);
    for (const player of players) {
      player.onChange(() => {
        const { frame } = player;
        if (frame) this.#log(frame.match).see(frame.step, frame.view);
        this.#act();
      });
    }
  }

  static async create(url: string, game: Game, seed: string): Promise<RandomTable> {
    const host = await createTable(url, { game: game.id, name: 'Ada', options: game.short as Options });
    const guests = await Promise.all(['Bo', 'Cy'].map((name) => joinTable(url, host.code, { name })));
    await host.addBot('easy');
    return new RandomTable(game, [host, ...guests], seed);
  }

  get inFlight(): number {
    return this.#busy.size;
  }

  get matches(): number {
    return at(this.players, 0).table.match;
  }

  play(onSend = (): void => {}): void {
    this.#onSend = onSend;
    this.#act();
  }

  /** No new move is sent. Those under way are left to the client, which sends them again. */
  hold(): void {
    this.#onSend = undefined;
  }

  /** Returns how many moves are stored but unanswered. */
  audit(query: Query): number {
    const rows = query<{ state: string }>(
      'select state from tables where code = ?',
      at(this.players, 0).code,
    );
    const { matches, match, replays } = JSON.parse(at(rows, 0).state) as StoredTable;
    let unanswered = 0;
    for (const [number, log] of this.#logs) {
      const id = number === matches ? match?.id : replays.find((each) => each.match === number)?.id;
      if (!id) throw new Error(`${this.game.id}: match ${number} is not stored.`);
      unanswered += log.audit(query, this.game, id);
      if (number < matches - 1) this.#logs.delete(number);
    }
    return unanswered;
  }

  #log(match: number): MatchLog {
    const log = this.#logs.get(match) ?? new MatchLog();
    this.#logs.set(match, log);
    return log;
  }

  #act(): void {
    for (const player of this.players) {
      if (!this.#onSend || !player.connected || this.#busy.has(player)) continue;
      const isHost = player === this.players[0];
      if (player.legalMoves().length > 0) this.#runFor(player, () => this.#move(player));
      else if (isHost && player.phase !== 'playing' && this.#busy.size === 0)
        this.#runFor(player, () => player.start());
    }
  }

  #runFor(player: RemoteTable, work: () => Promise<void>): void {
    this.#busy.add(player);
    void work()
      .catch((error: unknown) => {
        // A command is not sent again, and another seat's move may end a round first.
        if (!(error instanceof Refusal && ['offline', 'stale'].includes(error.code))) throw error;
      })
      .then(() => {
        this.#busy.delete(player);
        this.#act();
      });
  }

  async #move(player: RemoteTable): Promise<void> {
    const move = pick(player.legalMoves(), this.#rng);
    const sent = this.#log(player.table.match).send(player.seat as number, move);
    const moving = player.move(move);
    this.#onSend?.();
    await moving.catch((error: unknown) => {
      sent.answer = 'refused';
      throw error;
    });
    sent.answer = 'made';
    this.made++;
  }
}
