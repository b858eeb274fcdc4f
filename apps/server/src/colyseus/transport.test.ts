import { once } from 'node:events';
import { SILENCE } from '@facedown/protocol';
import { expect, onTestFinished, test, vi } from 'vitest';
import { until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';
import { Wire } from '../testing/wire.ts';
import { BEAT_FRAME } from './transport.ts';

test('a socket that has gone quiet is pinged, and dropped unless it answers; a busy one is left alone', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const server = await TestServer.start();
  onTestFinished(() => server.stop());
  const [ada] = await server.lobby('golf6', 1);
  const enter = (name) => Wire.open(server.url, `tables/${ada.code}/join`, { name });
  const [busy, quiet, gone] = [await enter('Busy'), await enter('Quiet'), await enter('Gone')];
  const busyPinged = vi.fn();
  busy.socket.on('ping', busyPinged);
  const quietHeard = vi.fn();
  quiet.socket.on('message', quietHeard);
  gone.socket.pause();
  const pass = async (seconds) => {
    for (let second = 0; second < seconds; second++) {
      vi.advanceTimersByTime(1000);
      await Promise.all([busy.drain(), ada.command({ type: 'sitOut', member: ada.member, out: false })]);
    }
  };
  const away = () => ada.table.members.filter((member) => member.away).map(({ name }) => name);

  await Promise.all([once(quiet.socket, 'ping'), pass(SILENCE.pingedAt)]);
  await pass(SILENCE.droppedAt - SILENCE.pingedAt - 1);
  expect(away()).toEqual([]);
  await pass(1);
  await until(ada, () => away().length > 0);
  expect(away()).toEqual(['Gone']);
  expect(quietHeard).toHaveBeenCalledWith(BEAT_FRAME, true);
  expect(busyPinged).not.toHaveBeenCalled();
  gone.socket.terminate();
});
