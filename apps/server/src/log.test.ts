import { Writable } from 'node:stream';
import { seededRng } from '@facedown/engine';
import { hashToken } from '@facedown/table';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from './limits.ts';
import { createLog, lossy } from './log.ts';
import { playOn } from './testing/play.ts';
import { TestServer } from './testing/server.ts';
import { post, requestFrame, Wire } from './testing/wire.ts';
import { systemSecret } from './system.ts';

test('the log holds no token, key, code, seed or password, even at debug level and when things go wrong', async () => {
  const [lines, secrets] = [[], ['sesame']];
  const secret = (kind) => {
    secrets.push(systemSecret(kind));
    return secrets.at(-1);
  };
  const log = createLog('debug', { write: (line) => lines.push(line) });
  const printed = ['log', 'info', 'warn', 'error', 'debug'].map((level) => vi.spyOn(console, level));
  const server = await TestServer.start({ METRICS_TOKEN: 'sesame' }, { log, deps: { secret } });
  onTestFinished(() => server.stop());
  const { sql } = server.running.database;

  const players = await server.lobby('skru', 2, { rounds: 1 });
  const [ada] = players;
  const { code, token } = ada;
  secrets.push(code, hashToken(token), ada.contribution.randomness);
  await server.watch(ada.watchKey);
  await ada.command({ type: 'moveSeat' });
  await ada.start();
  await playOn(players, seededRng('log'));
  await ada.start();

  const headers = { 'content-type': 'application/json', authorization: 'Bearer sesame' };
  await fetch(`${server.url}/api/tables/${code}/join`, {
    method: 'POST',
    headers,
    body: `{"token":${token}`,
  });
  await fetch(`${server.url}/w/${ada.watchKey}%`, { headers });
  const wire = await Wire.open(server.url, `tables/${code}/join`, { token });
  wire.socket.send(requestFrame(token, { token }));
  wire.socket.send(requestFrame('move', { token }).subarray(0, -2));
  await wire.leave();

  await sql.schema.alterTable('matches').renameTo('mislaid').execute();
  await expect(ada.command({ type: 'renewWatchLink' })).rejects.toMatchObject({ code: 'not-saved' });
  await post(server.url, `tables/${code}/join`, { name: 'Cy' });
  await sql.schema.alterTable('mislaid').renameTo('matches').execute();
  await server.closeClients();
  await expect.poll(() => server.running.awakeTables.size).toBe(0);
  await sql
    .updateTable('tables')
    .set({ state: `${token} ${code}` })
    .execute();
  await expect(server.join(code, { token })).rejects.toMatchObject({ code: 'table-broken' });

  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(
    expect.arrayContaining(['table awake', 'fault', 'table asleep', 'table cannot be restored']),
  );
  // A parser quotes only the start of what it could not read.
  for (const each of secrets) expect(lines.join()).not.toContain(each.slice(0, 8));
  for (const spy of printed) expect(spy).not.toHaveBeenCalled();
});

test('lines past the limit are dropped while nobody reads the log, and kept again once someone does', () => {
  const written = [];
  const stream = new Writable({
    write: (line, _, done) => {
      written.push(JSON.parse(line).msg);
      return done();
    },
  });
  const log = createLog('info', lossy(stream));
  const line = 'a'.repeat(LIMITS.unwrittenLogBytes / 4);

  stream.cork();
  for (let count = 0; count < 10; count++) log.info(line);
  stream.uncork();
  log.info('later');

  expect(written.map(({ length }) => length)).toEqual([...Array(4).fill(line.length), 'later'.length]);
});
