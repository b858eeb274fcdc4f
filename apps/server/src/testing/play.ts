import type { RemoteTable } from '@facedown/client';
import { at, pick, type Refusal, type Rng } from '@facedown/engine';

/** Resolves once something holds of a client. The test's own time limit is the only one. */
export function until(client: RemoteTable, holds: (client: RemoteTable) => unknown): Promise<void> {
  return new Promise((resolve) => {
    if (holds(client)) return resolve();
    const stop = client.onChange(() => {
      if (!holds(client)) return;
      stop();
      resolve();
    });
  });
}

/** Resolves once every client has the match and step that the furthest has. */
export async function caughtUp(clients: readonly RemoteTable[]): Promise<void> {
  const place = ({ table, step }: RemoteTable): number => table.match * 1e6 + step;
  const furthest = Math.max(...clients.map(place));
  await Promise.all(
    clients.map((client) => until(client, () => client.connected && place(client) >= furthest)),
  );
}

/** Whichever of the clients may move, once one may. None if the match is over. */
export async function nextToMove(clients: readonly RemoteTable[]): Promise<RemoteTable | undefined> {
  for (;;) {
    await caughtUp(clients);
    const mover = clients.find((client) => client.legalMoves().length > 0);
    if (mover || clients.some(({ phase }) => phase === 'over')) return mover;
    await new Promise<void>((resolve) => {
      const stops = clients.map((client) =>
        client.onChange(() => {
          for (const stop of stops) stop();
          resolve();
        }),
      );
    });
  }
}

/** Sends the next mover's first legal move. Resolves to `ok`, or to the code of its refusal. */
export async function tryMove(clients: readonly RemoteTable[]): Promise<string> {
  const mover = await nextToMove(clients);
  if (!mover) throw new Error('The match is over.');
  return mover.move(at(mover.legalMoves(), 0)).then(
    () => 'ok',
    ({ code }: Refusal) => code,
  );
}

/** Makes random moves, one at a time, until the match is over or `enough` says so. */
export async function playOn(
  clients: readonly RemoteTable[],
  rng: Rng,
  enough = (): unknown => false,
): Promise<void> {
  for (let mover = await nextToMove(clients); mover && !enough(); mover = await nextToMove(clients)) {
    await mover.move(pick(mover.legalMoves(), rng));
  }
}
