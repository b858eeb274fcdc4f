import { createTable, joinTable } from '@facedown/client';
import { pick, type Game, type Move, type Rng, type SeatView } from '@facedown/engine';
import { nextToMove, playOn } from '@facedown/server/testing/play';

/** A locked table, some steps into a match, that no input may change. */
export interface LockedTable {
  readonly game: Game;
  readonly code: string;
  readonly watchKey: string;
  readonly step: number;
  /** The tokens of the host, of whoever is to move, and of a member who has no seat. */
  readonly tokens: Readonly<Record<'host' | 'mover' | 'latecomer', string>>;
  /** As the mover has it. */
  readonly view: SeatView;
  /** Every move that was open to anyone on the way, so that there are some of each kind. */
  readonly moves: readonly Move[];
}

export async function createLockedTable(url: string, game: Game, rng: Rng): Promise<LockedTable> {
  const host = await createTable(url, { game: game.id, name: 'Ada' });
  const { code, watchKey } = host;
  const players = [host, await joinTable(url, code, { name: 'Bo' })];
  const moves: Move[] = [];
  await host.start();
  const steps = pick([4, 5, 6, 7, 8, 9], rng);
  await playOn(players, rng, () => {
    moves.push(...players.flatMap((player) => player.legalMoves()));
    return host.step >= steps;
  });
  const latecomer = await joinTable(url, code, { name: 'Cy' });
  await host.command({ type: 'configure', settings: { locked: true } });
  const mover = (await nextToMove(players)) ?? host;
  await Promise.all([...players, latecomer].map((client) => client.close()));
  const tokens = { host: host.token, mover: mover.token, latecomer: latecomer.token };
  return { game, code, watchKey, step: mover.step, tokens, view: mover.view as SeatView, moves };
}
