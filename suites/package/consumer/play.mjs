// What someone might write against the installed package: a match of Golf, played through the library.
import assert from 'node:assert/strict';
import { createTable, fetchRecord, joinTable, Refusal, watchTable } from 'facedown/client';
import { games, golf, readRecord, routines, skru, thwart, verifyRecord } from 'facedown/rules';

const url = process.argv[2];
const host = await createTable(url, { game: 'golf6', name: 'Ada', options: { holes: 1 } });
const first = await joinTable(url, host.code, { name: 'Bo' });
await first.close();
const guest = await joinTable(url, host.code, { token: first.token });
const spectator = await watchTable(url, host.watchKey);
assert.deepEqual([guest.seat, guest.connected, guest.step, guest.phase], [1, true, 0, 'lobby']);
assert.deepEqual(guest.legalMoves(), []);

const change = (client) =>
  new Promise((resolve) => {
    const stop = client.onChange(() => resolve(stop()));
  });

async function play(client) {
  while (client.phase !== 'over') {
    const moves = client.legalMoves();
    const move =
      moves.findLast(({ type, slot }) => type === 'swap' && gridOf(client)[slot] === '?') ?? moves[0];
    await (move ? client.move(move) : change(client));
  }
}

function gridOf({ view, seat }) {
  return view.shared.players[seat].grid;
}

await host.addBot('normal');
await host.start();
await assert.rejects(host.move({ type: 'ready' }), (error) => error instanceof Refusal && !!error.code);
await Promise.all([host, guest, spectator].map(play));

const grid = gridOf(guest);
assert.equal(golf.scoreGrid([grid.slice(0, 3), grid.slice(3)]), guest.result.scores[guest.seat]);
assert.deepEqual([spectator.result, spectator.view.own], [guest.result, undefined]);
verifyRecord(games, readRecord(await fetchRecord(url, host.replays[0].id)));
await host.start();
assert.equal(host.phase, 'playing');

assert.deepEqual(skru.scoreRound([['1', '2'], ['4']]), [0, 4]);
assert.deepEqual(
  thwart.solve(['9C', '3H', '3S', '3D'], 'set3')?.map((group) => group.toSorted()),
  [['3D', '3H', '3S']],
);
assert.equal(typeof routines.canPlace, 'function');

// Nothing calls `process.exit`: closing must be enough.
await Promise.all([host, guest, spectator].map((client) => client.close()));
console.log('played');
