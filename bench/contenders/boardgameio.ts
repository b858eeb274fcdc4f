import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { at, type Move } from '../../packages/engine/src/index.ts';
import { Child } from '../harness/child.ts';
import { SEATS } from './script.ts';
import { GolfTable, type Contender, type Socket } from './table.ts';

const PEER = fileURLToPath(new URL('../peer', import.meta.url));

/** The packets of socket.io, in the game's namespace. */
const PACKET = { opened: '0', ping: '2', pong: '3', connect: '40/golf,', event: '42/golf,' };

function install(): void {
  const lock = readFileSync(join(PEER, 'package-lock.json'), 'utf8');
  const stamp = join(PEER, 'node_modules', '.installed');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  console.error('Installing boardgame.io...');
  execSync('npm ci --ignore-scripts --no-audit --prefer-offline --prefix .', {
    cwd: PEER,
    stdio: ['ignore', 2, 2],
  });
  writeFileSync(stamp, lock);
}

/** Says what boardgame.io's own client says, without running the game as that does. */
class PeerTable extends GolfTable {
  readonly #url: string;
  readonly #credentials: string[] = [];
  #match = '';

  constructor(url: string) {
    super();
    this.#url = url;
  }

  async seat(): Promise<this> {
    const connected = this.expect(SEATS.length);
    const address = `${this.#url}/socket.io/?EIO=4&transport=websocket`;
    for (const _ of SEATS) this.connect(address, (frame, socket) => this.#hear(frame, socket));
    await connected;
    return this;
  }

  override async deal(): Promise<void> {
    await super.deal();
    this.#match = (await this.#lobby('create', { numPlayers: SEATS.length })).matchID;
    const synced = this.expect(SEATS.length);
    for (const seat of SEATS) {
      const player = { playerID: String(seat), playerName: `Player ${seat}` };
      const { playerCredentials } = await this.#lobby(`${this.#match}/join`, player);
      this.#credentials[seat] = playerCredentials;
      this.#emit(seat, 'sync', this.#match, player.playerID, playerCredentials, SEATS.length);
    }
    await synced;
  }

  protected send(seat: number, { type, ...args }: Move): void {
    const playerID = String(seat);
    const payload = { type, args: Object.values(args), playerID, credentials: this.#credentials[seat] };
    this.#emit(seat, 'update', { type: 'MAKE_MOVE', payload }, this.step, this.#match, playerID);
  }

  #emit(seat: number, ...event: unknown[]): void {
    at(this.sockets, seat).send(PACKET.event + JSON.stringify(event));
  }

  /** A move that is not allowed leaves the state's number behind, and the next one is never answered. */
  #hear(frame: Buffer, socket: Socket): void {
    const head = frame.toString('latin1', 0, 20);
    if (head.startsWith(PACKET.opened)) socket.send(PACKET.connect);
    else if (head === PACKET.ping) socket.send(PACKET.pong);
    else if (!head.includes('matchData')) this.arrive();
  }

  async #lobby(path: string, body: object): Promise<{ matchID: string; playerCredentials: string }> {
    const response = await fetch(`${this.#url}/games/golf/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    return response.json();
  }
}

function peer(name: string, ...flags: string[]): Contender {
  return {
    name,
    start() {
      install();
      return Child.start([join(PEER, 'server.mjs'), ...flags]);
    },
    open: (url) => new PeerTable(url).seat(),
  };
}

export const boardgameio = peer('boardgame.io');
export const boardgameioDelta = peer('boardgame.io, deltaState', '--delta');
