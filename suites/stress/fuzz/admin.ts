import { reserveTable } from '@facedown/client/routes';
import { pick } from '@facedown/engine';
import { askServer } from '../../../apps/server/src/admin/mailbox.ts';
import type { Request } from '../../../apps/server/src/admin/requests.ts';
import { messageOf } from '../../../apps/server/src/fault.ts';
import { mutate } from './mutate.ts';
import type { Target } from './target.ts';

const PATIENCE_MS = 20_000;
const REFUSALS = { 'no-such-table': /^There is no table/, unreadable: /another version of Facedown/ };

/** What the `facedown` command asks of a running server, each about a new table. `codes` has those that are left. */
export function adminTarget(server: { url: string; dataDir: string }, codes: Set<string>): Target {
  return async (rng) => {
    const { code } = await reserveTable(server.url, { game: 'golf6', name: 'Ada' });
    codes.add(code);
    const seeds: { [Type in Request['type']]: Extract<Request, { type: Type }> } = {
      live: { type: 'live' },
      delete: { type: 'delete', code },
      host: { type: 'host', code, linkHash: 'a'.repeat(64) },
    };
    const seed = pick(Object.values(seeds), rng);
    const request = (rng.int(8) === 0 ? seed : (mutate(seed, rng) ?? null)) as object;
    try {
      if ((await askServer(server.dataDir, request, PATIENCE_MS)) === undefined)
        throw new Error('No answer.');
    } catch (cause) {
      const [refusal] = Object.entries(REFUSALS).find(([, words]) => words.test(messageOf(cause))) ?? [];
      if (refusal) return refusal;
      throw new Error(`The input was ${JSON.stringify(request)}`, { cause });
    }
    if (seed.type === 'delete') codes.delete(code);
    return seed.type;
  };
}
