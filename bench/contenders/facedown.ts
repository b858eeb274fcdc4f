import { reserveTable, ticketToPlay, ticketToWatch } from '../../packages/client/src/routes.ts';
import { at, type Move } from '../../packages/engine/src/index.ts';
import type { Ticket } from '../../packages/protocol/src/index.ts';
import { startFacedown } from '../harness/facedown.ts';
import { borrow } from './borrowed.mjs';
import { SEATS } from './script.ts';
import { GolfTable, type Contender } from './table.ts';

type Core = typeof import('../../apps/server/node_modules/@colyseus/core/build/index.d.ts');
const { getMessageBytes, Protocol } = borrow('@colyseus/core') as Core;

class Refused extends Error {}

/** Says what the real client says, and counts the patches without decoding them. */
export class FacedownTable extends GolfTable {
  readonly #url: string;
  #match = 0;
  #requests = 0;
  #answered: ((refusal: string | undefined) => void) | undefined;
  #watchKey = '';

  constructor(url: string) {
    super();
    this.#url = url;
  }

  async seat(): Promise<this> {
    const { code, token } = await reserveTable(this.#url, { game: 'golf6', name: 'Host' });
    for (const seat of SEATS) {
      await this.#enter(await ticketToPlay(this.#url, code, seat ? { name: `Guest ${seat}` } : { token }));
    }
    return this;
  }

  async addSpectator(): Promise<void> {
    await this.#enter(await ticketToWatch(this.#url, this.#watchKey));
  }

  /** The first dealer is drawn by lot, so this makes the first move too, from each seat until one may. */
  override async deal(): Promise<void> {
    await super.deal();
    await this.#request(0, 'command', { type: 'start' });
    this.#match++;
    await this.settle();
    for (this.opener = 0; this.step === 0;) {
      await this.move().catch((error: unknown) => {
        if (!(error instanceof Refused) || ++this.opener === SEATS.length) throw error;
      });
    }
  }

  /** Resolves once all that the server has sent so far has arrived. */
  async settle(): Promise<void> {
    await Promise.all(this.sockets.map((socket) => new Promise((done) => socket.once('pong', done).ping())));
  }

  protected send(seat: number, move: Move): Promise<void> {
    return this.#request(seat, 'move', { match: this.#match, step: this.step, move });
  }

  #request(seat: number, type: string, payload: object): Promise<void> {
    const body = getMessageBytes.raw(Protocol.ROOM_DATA, type, payload).subarray(1);
    // The largest id that takes one byte. A real client's takes two from its 128th move.
    const id = this.#requests++ % 128;
    at(this.sockets, seat).send(Buffer.concat([Buffer.of(Protocol.ROOM_REQUEST, id), body]));
    return new Promise((resolve, reject) => {
      this.#answered = (refusal) => (refusal === undefined ? resolve() : reject(new Refused(refusal)));
    });
  }

  #enter({ reservation: { processId, roomId, sessionId } }: Ticket): Promise<void> {
    return new Promise((welcomed) => {
      const socket = this.connect(`${this.#url}/${processId}/${roomId}?sessionId=${sessionId}`, (frame) => {
        const [kind, , status] = frame;
        if (kind === Protocol.ROOM_STATE_PATCH) this.arrive();
        else if (kind === Protocol.ROOM_RESPONSE) this.#answered?.(status ? String(frame) : undefined);
        else if (kind === Protocol.JOIN_ROOM) socket.send(Buffer.of(Protocol.JOIN_ROOM));
        else if (frame.includes('welcome')) {
          this.#watchKey = /watchKey.([\w-]+)/s.exec(frame.toString('latin1'))?.[1] ?? '';
          welcomed();
        }
      });
    });
  }
}

export const facedown: Contender = {
  name: 'Facedown',
  start: () => startFacedown(),
  open: (url) => new FacedownTable(url).seat(),
};
