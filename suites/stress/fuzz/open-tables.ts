// A locked table refuses whatever is well formed before reading it further. These tables carry it out.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { createTable, joinTable, Refusal, type RemoteTable } from '@facedown/client';
import { at, pick, READY, type Move, type Rng } from '@facedown/engine';
import { games } from '@facedown/games';
import type { Command } from '@facedown/protocol';
import { readCommand } from '@facedown/server/requests';
import { readTable } from '../../../packages/table/src/index.ts';
import type { Query } from '../stored.ts';
import { commandSeeds } from './commands.ts';
import { mutate, mutateWithin } from './mutate.ts';
import { someRules } from './rules.ts';
import type { Target } from './target.ts';

const INPUTS_A_TABLE = 150;
const PEOPLE = ['Ada', 'Bo', 'Cy', 'Di'];
/** Enough to finish a round. */
const LONGEST_RUN = 80;
/** How many times people wait a millisecond for a bot to move. */
const BOT_WAITS = 10;

const BY_LATECOMERS = new Set<Command['type']>(['takeSeat', 'askForSeat', 'claimPlace']);
/** The second can be carried out only after the first, so it is tried next. */
const SEQUELS: Partial<Record<Command['type'], Command['type']>> = {
  askForSeat: 'giveSeat',
  claimPlace: 'handOver',
  showReplay: 'seekReplay',
};

const canMove = (client: RemoteTable): boolean => !client.ended && client.legalMoves().length > 0;

/** `ok`, or the code of the refusal. */
async function answerTo(what: unknown, asking: Promise<unknown>): Promise<string> {
  try {
    await asking;
    return 'ok';
  } catch (cause) {
    if (cause instanceof Refusal && !['server-fault', 'not-saved'].includes(cause.code)) return cause.code;
    throw new Error(`The input was ${JSON.stringify(what)}`, { cause });
  }
}

/** One table after another, under random rules, where people come, go, play and give odd commands. */
export class OpenTables {
  /** The kinds of command that have been carried out. */
  readonly carriedOut = new Set<string>();
  readonly #url: string;
  readonly #query: Query;
  readonly #codes: Set<string>;
  #clients: RemoteTable[] = [];
  #inputsLeft = 0;
  #sequel: Command['type'] | undefined;

  /** `query` reads the running server's database. Each table's code is added to `codes`. */
  constructor(url: string, query: Query, codes: Set<string>) {
    this.#url = url;
    this.#query = query;
    this.#codes = codes;
  }

  /** A command that is well formed, whatever its values. The table that it leaves in the database must be readable. */
  readonly commands: Target = async (rng) => {
    const clients = await this.#next(rng);
    const host = clients.find(({ member, table }) => member === table.host);
    const type = this.#sequel ?? pick(commandSeeds(rng), rng).type;
    const likely = BY_LATECOMERS.has(type) ? await this.#latecomer(rng) : host;
    const sender = (rng.int(3) > 0 && likely) || pick(clients, rng);
    const seed = pick(
      commandSeeds(rng, sender).filter((each) => each.type === type),
      rng,
    );
    const command = rng.int(3) === 0 ? seed : mutateWithin(seed, readCommand, rng);
    const answer = await answerTo(command, sender.command(command));
    this.#sequel = answer === 'ok' ? SEQUELS[command.type] : undefined;
    if (answer === 'ok') this.carriedOut.add(command.type);
    const { state } = at(
      this.#query<{ state: string }>('select state from tables where code = ?', sender.code),
      0,
    );
    const stored: unknown = JSON.parse(state);
    assert.doesNotThrow(() => readTable(stored, Date.now()), `After ${JSON.stringify(command)}`);
    return answer;
  };

  /** A damaged move at any point of a match, from whoever is to play if anybody is. */
  readonly moves: Target = async (rng) => {
    const clients = await this.#next(rng);
    const mover = clients.find(canMove) ?? pick(clients, rng);
    const sound = canMove(mover) ? pick(mover.legalMoves(), rng) : READY;
    const move = rng.int(2) === 0 ? mutate(sound, rng) : mutateWithin(sound, mover.game.readMove, rng);
    return answerTo(move, mover.move(move as Move));
  };

  async close(): Promise<void> {
    await Promise.all(this.#clients.splice(0).map((client) => client.close()));
  }

  /** Lets the evening go on a little, and returns those who are at the table. */
  async #next(rng: Rng): Promise<RemoteTable[]> {
    this.#clients = this.#clients.filter(({ ended }) => !ended);
    if (this.#inputsLeft-- === 0 || this.#clients.length === 0) await this.#renew(rng);
    if (rng.int(25) === 0) await this.#join(pick(PEOPLE, rng));
    if (rng.int(50) === 0 && this.#clients.length > 2) await this.#clients.pop()?.close();
    const host = this.#clients.find(({ member, table }) => member === table.host);
    if (host && host.phase !== 'playing' && rng.int(12) === 0) await answerTo('start', host.start());
    if (rng.int(30) === 0) await this.#playToScores(rng);
    return this.#clients;
  }

  async #renew(rng: Rng): Promise<void> {
    await this.close();
    const game = pick(games, rng);
    const host = await createTable(this.#url, { game: game.id, name: 'Ada' });
    this.#codes.add(host.code);
    this.#clients = [host];
    this.#inputsLeft = INPUTS_A_TABLE;
    const rules = { type: 'chooseGame', game: game.id, options: someRules(game, rng) } as const;
    await answerTo(rules, host.command(rules));
    await host.addBot('easy');
    for (const name of PEOPLE.slice(1, 3)) await this.#join(name);
  }

  async #join(name: string): Promise<void> {
    const joining = joinTable(this.#url, at(this.#clients, 0).code, { name });
    if ((await answerTo(name, joining)) === 'ok') this.#clients.push(await joining);
  }

  async #latecomer(rng: Rng): Promise<RemoteTable | undefined> {
    const find = () => this.#clients.find(({ seat }) => seat === undefined);
    if (!find()) await this.#join(pick(PEOPLE, rng));
    return find();
  }

  /** It ends early if nobody here can move. */
  async #playToScores(rng: Rng): Promise<void> {
    for (let made = 0; made < LONGEST_RUN; made++) {
      const mover = await this.#nextMover();
      if (!mover) return;
      const move = pick(mover.legalMoves(), rng);
      if ((move.type === 'ready' && made > 3) || (await answerTo(move, mover.move(move))) !== 'ok') return;
    }
  }

  async #nextMover(): Promise<RemoteTable | undefined> {
    for (let waits = 0; waits < BOT_WAITS && at(this.#clients, 0).phase === 'playing'; waits++) {
      const mover = this.#clients.find(canMove);
      if (mover) return mover;
      await sleep(1);
    }
    return undefined;
  }
}
