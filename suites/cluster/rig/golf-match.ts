import assert from 'node:assert/strict';
import { createTable, fetchRecord, joinTable, type RemoteTable } from '@facedown/client';
import {
  at,
  canonical,
  pick,
  readRecord,
  replay,
  seededRng,
  viewOf,
  type Move,
  type View,
} from '@facedown/engine';
import { caughtUp, nextToMove, until } from '@facedown/server/testing/play';
import { onTestFinished } from 'vitest';

/** Closes a client when the test ends. */
export async function closeAfterTest(opening: Promise<RemoteTable>): Promise<RemoteTable> {
  const client = await opening;
  onTestFinished(() => client.close());
  return client;
}

export function post(url: string, path: string, body: object): Promise<Response> {
  const headers = { 'content-type': 'application/json' };
  return fetch(`${url}/api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
}

/** Two people at Golf, who note every move that is acknowledged and every view that they are shown. */
export class GolfMatch {
  readonly players: readonly RemoteTable[];
  readonly host: RemoteTable;
  readonly made: { by: 'person'; seat: number | undefined; move: Move }[] = [];
  readonly #url: string;
  readonly #seen: { step: number; view: View }[] = [];
  readonly #rng = seededRng('duel');

  private constructor(url: string, players: readonly RemoteTable[]) {
    this.#url = url;
    this.players = players;
    this.host = at(players, 0);
    for (const player of players) player.onChange(() => player.frame && this.#seen.push(player.frame));
  }

  /** The table is woken by the server at `owner`. The players come, and come back, through `url`. */
  static async start(url: string, owner = url): Promise<GolfMatch> {
    const creator = await createTable(owner, { game: 'golf6', name: 'Ada', options: { holes: 1 } });
    const match = new GolfMatch(url, [
      await closeAfterTest(joinTable(url, creator.code, { token: creator.token })),
      await closeAfterTest(joinTable(url, creator.code, { name: 'Bo' })),
    ]);
    await creator.close();
    await match.host.start();
    await match.play(5);
    return match;
  }

  get code(): string {
    return this.host.code;
  }

  async mover(): Promise<RemoteTable> {
    const mover = await nextToMove(this.players);
    if (!mover) throw new Error('The match is over.');
    return mover;
  }

  /** Sends one move at once. */
  async move(mover: RemoteTable, move = pick(mover.legalMoves(), this.#rng)): Promise<void> {
    await mover.move(move);
    this.made.push({ by: 'person', seat: mover.seat, move });
  }

  async play(moves: number): Promise<void> {
    for (let made = 0; made < moves; made++) await this.move(await this.mover());
    await caughtUp(this.players);
  }

  /** Plays to the end. The record must hold just the moves acknowledged, and replay to just the views shown. */
  async finish(): Promise<void> {
    for (let mover = await nextToMove(this.players); mover; mover = await nextToMove(this.players))
      await this.move(mover);
    await until(this.host, ({ replays }) => replays.length > 0);
    const record = readRecord(await fetchRecord(this.#url, at(this.host.replays, 0).id));
    assert.equal(canonical(record.steps), canonical(this.made));
    const { game } = this.host;
    const positions = [...replay(game, record, record.steps)];
    for (const { step, view } of this.#seen) {
      assert.equal(canonical(view), canonical(viewOf(game, at(positions, step).state, view.own?.seat)));
    }
  }
}
