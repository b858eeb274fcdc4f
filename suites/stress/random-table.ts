import assert from 'node:assert/strict';
import { createTable, joinTable, Refusal, type RemoteTable } from '@facedown/client';
import { at, pick, seededRng, type Game, type Options } from '@facedown/engine';
import { ChatLog } from './chat-log.ts';
import { MatchLog } from './match-log.ts';
import type { Query } from './stored.ts';
import { auditDates, auditHistory, storedTable } from './table-audit.ts';

/** Random play may never finish a match, so the host stops one that has come this far. */
const MOST_STEPS = 600;
/** One of a player's actions in so many is not a move. */
const MOVES_A_COMMAND = 10;
/** A command is not sent again, another seat's move may end a round or the match first, and talk is paced. */
const EXPECTED_REFUSALS = ['offline', 'stale', 'no-match', 'match-over', 'slow-down'];

/**
 * Three people and a bot, who play one game at random and talk, and keep a log of it all. From match to match they go
 * through the game's presets, and between the two paces.
 */
export class RandomTable {
  /** Moves that were acknowledged. */
  made = 0;
  /** Each preset and pace under which a move was acknowledged. */
  readonly played = new Set<string>();
  readonly chat = new ChatLog();
  readonly game: Game;
  readonly players: readonly RemoteTable[];
  readonly #logs = new Map<number, MatchLog>();
  readonly #busy = new Set<RemoteTable>();
  readonly #rng;
  /** Called as each move, line or title is sent. They play only while it is set. */
  #onSend: (() => void) | undefined;
  /** Where the table starts among its `ways`. */
  readonly #firstWay: number;
  /** The number in the latest title that was sent, and in the latest that was acknowledged. */
  readonly #titles = { sent: 0, made: 0 };
  #season = 1;
  /** The limit on the turn at the last audit, and where the match stood. */
  #limit: { readonly at: string; readonly endsAt: number | undefined } | undefined;

  private constructor(game: Game, players: readonly RemoteTable[], seed: string) {
    this.game = game;
    this.players = players;
    this.#rng = seededRng(`${seed}:${game.id}`);
    this.#firstWay = this.#rng.int(this.ways.length);
    for (const player of players) {
      player.onNotice((notice) => this.chat.hear(notice));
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

  /** Each preset at each pace. */
  get ways() {
    return Object.entries({ usual: {}, ...this.game.presets }).flatMap(([preset, rules]) =>
      (['live', 'relaxed'] as const).map((pace) => ({
        name: `${preset} ${pace}`,
        pace,
        options: { ...this.game.short, ...rules } as Options,
      })),
    );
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
    const table = storedTable(query, at(this.players, 0).code);
    const { matches, match, settings, season, turnLimit } = table;
    const history = auditHistory(query, table);
    let unanswered = 0;
    for (const [number, log] of this.#logs) {
      const entry = history[number - 1];
      const id = entry?.id ?? (number === matches && match?.id);
      if (!id) throw new Error(`${this.game.id}: match ${number} is not stored.`);
      unanswered += log.audit(query, this.game, id);
      const scores = entry?.stopped ? undefined : entry?.players.map(({ score }) => score);
      assert.deepEqual(scores, log.result?.scores, `${this.game.id}: the history has another result.`);
      if (number < matches - 1) this.#logs.delete(number);
    }

    const log = this.#logs.get(matches);
    auditDates(table, log?.isBetweenRounds ?? false);
    const limit = { at: `${matches} ${log?.steps}`, endsAt: turnLimit?.endsAt };
    if (turnLimit && limit.at === this.#limit?.at)
      assert.deepEqual(limit, this.#limit, 'The limit has moved.');
    this.#limit = limit;
    assert.ok(Number(settings.title) >= this.#titles.made, 'A title was lost.');
    assert.ok(season >= this.#season, 'A season was lost.');
    this.chat.audit(query, table.code);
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
      if (player.legalMoves().length > 0) this.#runFor(player, () => this.#takeTurn(player));
      else if (isHost && player.phase !== 'playing' && this.#busy.size === 0)
        this.#runFor(player, () => this.#deal(player));
    }
  }

  #wayOf(match: number) {
    const { ways } = this;
    return at(ways, (this.#firstWay + match) % ways.length);
  }

  async #deal(host: RemoteTable): Promise<void> {
    const { options, pace } = this.#wayOf(host.table.match + 1);
    if (this.#rng.int(3) === 0) await this.#openSeason(host);
    await host.command({ type: 'chooseGame', game: this.game.id, options });
    await host.command({ type: 'configure', settings: { pace, turnHours: 24 } });
    await host.start();
  }

  async #openSeason(host: RemoteTable): Promise<void> {
    const season = host.table.season + 1;
    const [latest] = await host.history();
    if (latest?.season !== season - 1) return;
    await host.command({ type: 'newSeason', season });
    this.#season = season;
  }

  async #takeTurn(player: RemoteTable): Promise<void> {
    const isHost = player === this.players[0];
    if (isHost && player.step > MOST_STEPS) await player.command({ type: 'stop' });
    else if (this.#rng.int(MOVES_A_COMMAND) > 0) await this.#move(player);
    else if (!isHost) await this.#say(player);
    else if (this.#rng.int(10) === 0) await player.command({ type: 'clearChat' });
    else await this.#retitle(player);
  }

  async #say(player: RemoteTable): Promise<void> {
    const text = this.chat.nextText();
    const saying = player.command({ type: 'say', text });
    this.#onSend?.();
    await saying;
    this.chat.acknowledge(text);
  }

  async #retitle(host: RemoteTable): Promise<void> {
    const number = ++this.#titles.sent;
    const naming = host.command({ type: 'configure', settings: { title: String(number) } });
    this.#onSend?.();
    await naming;
    this.#titles.made = number;
  }

  #runFor(player: RemoteTable, work: () => Promise<void>): void {
    this.#busy.add(player);
    void work()
      .catch((error: unknown) => {
        if (!(error instanceof Refusal && EXPECTED_REFUSALS.includes(error.code))) throw error;
      })
      .then(() => {
        this.#busy.delete(player);
        this.#act();
      });
  }

  async #move(player: RemoteTable): Promise<void> {
    const move = pick(player.legalMoves(), this.#rng);
    const { match } = player.table;
    const sent = this.#log(match).send(player.seat as number, move);
    const moving = player.move(move);
    this.#onSend?.();
    await moving.catch((error: unknown) => {
      sent.answer = 'refused';
      throw error;
    });
    sent.answer = 'made';
    this.made++;
    this.played.add(this.#wayOf(match).name);
  }
}
