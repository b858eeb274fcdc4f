import { Refusal } from '@facedown/engine';
import { Router } from 'express';
import { finishedRecord } from '../storage/records.ts';
import type { Database } from '../storage/rows.ts';
import { KEY } from './guards.ts';

export function replays(database: Database): Router {
  const router = Router();
  router.get('/:id', async ({ params: { id } }, response) => {
    const record = KEY.test(id) && (await finishedRecord(database, id));
    if (!record) throw new Refusal('no-such-replay');
    response.json(record);
  });
  return router;
}
