// Compiled, never run. Each expected error shows that a type has not decayed to `any`.
import { createTable, joinTable, Refusal, watchTable, type RemoteTable } from 'facedown/client';
import { golf, routines, skru, thwart, type Move, type Result } from 'facedown/rules';

const url = 'http://localhost:2567';
const host: RemoteTable = await createTable(url, { game: 'golf6', name: 'Ada', options: { holes: 1 } });
const guest = await joinTable(url, host.code, { token: host.token });
await watchTable(url, host.watchKey);
await host.addBot('normal');
// @ts-expect-error
await host.addBot('clever');
// @ts-expect-error
await createTable(url, { name: 'Ada' });

export const phase: 'lobby' | 'playing' | 'over' = guest.phase;
export const result: Result | undefined = guest.result;
export const moves: Move[] = guest.legalMoves();
export const code: string = new Refusal('stale').code;
// @ts-expect-error
export const name: number | undefined = guest.table.members[0]?.name;

const shared = guest.view?.shared as golf.Shared;
export const grid: readonly golf.Face[] | undefined = shared.players[0]?.grid;
// @ts-expect-error
export const hole: string = shared.hole;
await guest.move({ type: 'draw', from: 'stock' } satisfies golf.Move);
// @ts-expect-error
export const wrong: golf.Move = { type: 'draw', from: 'sleeve' };

export const score: number = golf.scoreGrid([
  ['AS', '2H', 'KD'],
  ['AC', '5S', 'KH'],
]);
export const scores: number[] = skru.scoreRound([['1', '2'], ['4']], 0);
export const groups: string[][] | undefined = thwart.solve(['3H', '3S', '3D'], 'set3');
export const canPlace: (placing: routines.Placing) => boolean = routines.canPlace;
