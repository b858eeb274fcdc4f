import { games } from '@facedown/games';
import { describe, expect, test } from 'vitest';
import { TABLE_LIMITS } from './limits.ts';
import { TestTable } from './testing/test-table.ts';

const LINK_SECONDS = TABLE_LIMITS.seatLinkMs / 1000;
const LOST = { code: 'seat-lost' };
const names = (at) => at.view.members.map(({ name }) => name);

async function playing() {
  const [at, ada, bo] = await TestTable.create(games, { game: 'thwart', names: ['Ada', 'Bo'] });
  await ada.send({ type: 'start' });
  return [at, bo, await bo.send({ type: 'moveSeat' })];
}

describe('a link that moves a seat', () => {
  test('works once, and is no key afterwards', async () => {
    const [at, phone, link] = await playing();
    const laptop = await (await at.present(link)).connect();
    expect([laptop.seat, phone.seat]).toEqual([1, undefined]);
    await expect(at.present(link)).rejects.toMatchObject(LOST);
    await at.restart();
    await expect(at.present(link)).rejects.toMatchObject(LOST);
    await expect(at.device(link).connect()).rejects.toMatchObject(LOST);
  });

  test('is safe to send again when the reply is lost, and only one try gets the seat', async () => {
    const [at, phone, link] = await playing();
    const unheard = await at.present(link);
    expect(phone.seat).toBe(1);
    const laptop = await (await at.present(link)).connect();
    await expect(unheard.connect()).rejects.toMatchObject(LOST);
    expect(laptop.seat).toBe(1);
  });

  test('expires unused, also across a restart, and leaves the seat where it was', async () => {
    const [at, phone, link] = await playing();
    await at.pass(LINK_SECONDS - 1);
    const late = await at.present(link);
    await at.restart();
    await at.pass(1);
    await expect(at.present(link)).rejects.toMatchObject(LOST);
    await expect(late.connect()).rejects.toMatchObject(LOST);
    expect(phone.seat).toBe(1);
  });

  test('is the same when asked for again, and after a restart the one already sent still works', async () => {
    const [at, phone, link] = await playing();
    expect(await phone.send({ type: 'moveSeat' })).toBe(link);
    await at.restart();
    const second = await phone.send({ type: 'moveSeat' });
    expect((await (await at.present(link)).connect()).seat).toBe(1);
    await expect(at.present(second)).rejects.toMatchObject(LOST);
  });

  test.for(['remove', 'handOver'])('dies with the place (%s)', async (type) => {
    const [at, phone, link] = await playing();
    const [ada] = at.devices;
    phone.disconnect();
    await ada.send({ type, member: phone.id, to: (await at.join('Cy')).id });
    await expect(at.present(link)).rejects.toMatchObject(LOST);
  });
});

describe('a join', () => {
  const lobby = () => TestTable.create(games, { game: 'golf6', names: ['Ada'] });

  test.for([2, 3, 20])('that is tried %i times makes one member', async (tries) => {
    const [at] = await lobby();
    let last;
    for (let time = 0; time < tries; time++) last = await at.request('Bo');
    await last.connect();
    expect(names(at)).toEqual(['Ada', 'Bo']);
    expect(at.member('Bo')).toMatchObject({ id: last.id, away: false });
  });

  test.for([
    [0, 1],
    [1, 0],
  ])('by two people of one name at once gives each a place (sockets %i, %i)', async (order) => {
    const [at] = await lobby();
    const both = [await at.request('Bo'), await at.request('Bo')];
    for (const index of order) await both[index].connect();
    expect(names(at)).toEqual(['Ada', 'Bo', 'Bo 2']);
    expect(new Set(both.map(({ id }) => id))).toEqual(new Set([1, 2]));
  });

  test('under the name of someone who has been dealt in does not get their cards', async () => {
    const [at, ada] = await lobby();
    const bo = await at.request('Bo');
    await ada.send({ type: 'start' });
    const eve = await at.join('Bo');
    expect([eve.seat, (await bo.connect()).seat]).toEqual([undefined, 1]);
  });

  test('cannot slip into a locked table under the name of someone who is still connecting', async () => {
    const [at, ada] = await lobby();
    await at.request('Bo');
    await ada.send({ type: 'configure', settings: { locked: true } });
    await expect(at.request('Bo')).rejects.toMatchObject({ code: 'table-locked' });
  });

  test('with a token works while nothing can be stored', async () => {
    const [at] = await lobby();
    const bo = await at.request('Bo');
    at.store.failing = 'before';
    await (await at.present(bo.token)).connect();
    expect(at.member('Bo').away).toBe(false);
  });
});
