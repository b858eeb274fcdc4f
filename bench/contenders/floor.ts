import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { at, type Move } from '../../packages/engine/src/index.ts';
import { Child } from '../harness/child.ts';
import { SEATS } from './script.ts';
import { GolfTable, type Contender } from './table.ts';

let opened = 0;

class RelayTable extends GolfTable {
  async seat(url: string): Promise<this> {
    const address = `${url}/${opened++}`;
    for (const _ of SEATS)
      await once(
        this.connect(address, () => this.arrive()),
        'open',
      );
    return this;
  }

  protected send(seat: number, move: Move): void {
    at(this.sockets, seat).send(JSON.stringify(move));
  }
}

export const floor: Contender = {
  name: 'Bare ws',
  start: () => Child.start([fileURLToPath(new URL('relay.mjs', import.meta.url))]),
  open: (url) => new RelayTable().seat(url),
};
