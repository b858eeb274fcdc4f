import { RecordFault, Refusal } from '@facedown/engine';
import { Router } from 'express';
import { finishedRecord, type RecordFile } from '../storage/records.ts';
import type { Database } from '../storage/rows.ts';
import { KEY } from './guards.ts';

export function replays(database: Database): Router {
  /** By match. Requests that overlap share the work and the bytes. */
  const loading = new Map<string, Promise<RecordFile | undefined>>();

  function load(id: string): Promise<RecordFile | undefined> {
    const record = loading.get(id) ?? finishedRecord(database, id).finally(() => loading.delete(id));
    loading.set(id, record);
    return record.catch((error: unknown) => {
      throw error instanceof SyntaxError || error instanceof RecordFault
        ? new Refusal('table-broken')
        : error;
    });
  }

  const router = Router();
  router.get('/:id', async ({ params: { id } }, response) => {
    const record = KEY.test(id) && (await load(id));
    if (!record) throw new Refusal('no-such-replay');
    // Given no ETag, Express would hash the whole body again.
    response.type('json').set('etag', `W/"${record.checksum}"`).send(record.json);
  });
  return router;
}
