import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';
import { Wire } from '../testing/wire.ts';

let server;
beforeAll(async () => {
  server = await TestServer.start();
});
afterEach(() => server.closeClients());
afterAll(() => server.stop());

const spectate = ({ watchKey }) => Wire.open(server.url, 'watch', { key: watchKey });

async function received(wire) {
  await wire.drain();
  return Buffer.concat(wire.frames.splice(0)).toString('latin1');
}

test('members have the call’s link as it changes, and a spectator is not even told of a change', async () => {
  const [ada, bo] = await server.lobby('golf6', 2);
  const pin = (callLink) => ada.command({ type: 'configure', settings: { callLink } });
  const early = await spectate(ada);
  await received(early);

  await pin('call.example/first');
  expect(ada.table.settings.callLink).toBe('https://call.example/first');
  await until(bo, () => bo.table.settings.callLink === 'https://call.example/first');
  expect(await received(early)).toBe('');

  const cy = await server.join(ada.code, { name: 'Cy' });
  await ada.start();
  expect([ada, cy].map(({ table }) => table.settings.callLink)).toEqual(
    Array(2).fill('https://call.example/first'),
  );
  const late = await spectate(ada);
  await ada.command({ type: 'stop' });
  for (const wire of [early, late]) {
    expect(await received(wire)).not.toContain('call.example');
    await wire.leave();
  }
  await pin('');
  await until(bo, () => bo.table.settings.callLink === '');
});

test('a spectator is sent the code only while the host shows it', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const show = (showCode) => ada.command({ type: 'configure', settings: { showCode } });
  const early = await spectate(ada);
  expect(await received(early)).not.toContain(ada.code);
  await show(true);
  expect(await received(early)).toContain(ada.code);
  expect(ada.table.shownCode).toBe(ada.code);
  await show(false);
  const late = await spectate(ada);
  for (const wire of [early, late]) {
    expect(await received(wire)).not.toContain(ada.code);
    await wire.leave();
  }
});

test('a replay that is watched together reaches a spectator, and outlasts a restart', async () => {
  const [ada] = await server.lobby('golf6', 2);
  await ada.start();
  await ada.command({ type: 'stop' });
  await ada.command({ type: 'showReplay', match: 1 });
  await ada.command({ type: 'seekReplay', match: 1, step: 2, viewpoint: 'spectator' });
  for (const bad of [{ step: -1 }, { step: 0.5 }, { step: 1, viewpoint: 'host' }, { step: 1, viewpoint: 99 }])
    await expect(ada.command({ type: 'seekReplay', match: 1, ...bad })).rejects.toMatchObject({
      code: 'bad-request',
    });
  await server.closeClients();
  await server.restart();

  const watcher = await server.watch(ada.watchKey);
  expect(watcher.table.sharedReplay).toMatchObject({ match: 1, step: 2, viewpoint: 'spectator' });
  const answer = watcher.command({ type: 'endReplay' });
  await expect(answer).rejects.toMatchObject({ code: 'spectator' });
});
