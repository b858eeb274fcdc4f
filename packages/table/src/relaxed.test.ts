import { games } from '@facedown/games';
import { describe, expect, test } from 'vitest';
import { TABLE_LIMITS } from './limits.ts';
import { doWhatIsDue } from './relaxed.ts';
import { BOT_SECONDS, TestTable } from './testing/test-table.ts';

const HOUR = 3600;
const stepOf = (at) => at.table.match.position.step;
const stepsAfter = (at, step) => at.store.matches.get(at.table.match.id).steps.slice(step);
const secondsToDue = (at) => (at.store.dueAt - at.clock.date()) / 1000;
const isOnly = (at, { seat }) =>
  !at.table.match.between && at.table.match.position.waiting.join() === String(seat);

async function dealt(settings, { bots = 0, game = 'golf6', options = { holes: 2 } } = {}) {
  const [at, ada, bo] = await TestTable.create(games, { game, names: ['Ada', 'Bo'], options });
  for (let bot = 0; bot < bots; bot++) await ada.send({ type: 'addBot', level: 'easy' });
  await ada.send({ type: 'configure', settings: { pace: 'relaxed', ...settings } });
  await ada.send({ type: 'start' });
  return [at, ada, bo];
}

async function atBosTurn(settings, more) {
  const [at, ada, bo] = await dealt(settings, more);
  await at.playUntil(() => isOnly(at, ada));
  await at.playUntil(() => isOnly(at, bo));
  return [at, ada, bo];
}

/** The table sleeps, and a new process wakes it so many seconds later and does what is due. */
async function wakeAfter(at, seconds) {
  await at.table.close();
  at.clock.pass(seconds);
  await at.restart();
  const woken = { isDone: false };
  const work = doWhatIsDue(at.table).then(() => (woken.isDone = true));
  await at.settle();
  while (!woken.isDone) await at.pass(BOT_SECONDS);
  await work;
}

test('no bot covers, and the live clock does not run, however long someone is away', async () => {
  const [at, , bo] = await atBosTurn({ turnSeconds: 5 });
  const step = stepOf(at);
  bo.disconnect();
  await at.pass(400 * 24 * HOUR);
  expect([stepOf(at), at.store.dueAt]).toEqual([step, undefined]);
  expect(at.member('Bo')).toMatchObject({ away: true, covered: false, coverAt: undefined });
});

test('bots move with nobody there, and the table is due until they have', async () => {
  const [at, ada, bo] = await atBosTurn({}, { bots: 2 });
  await at.playUntil(() => !isOnly(at, bo));
  expect(at.store.dueAt).toBe(0);
  await wakeAfter(at, 1);
  expect([isOnly(at, ada), at.store.dueAt]).toEqual([true, undefined]);
});

describe('the score screen', () => {
  async function atScores() {
    const [at, ada, bo] = await dealt({ turnHours: 1 });
    await at.playUntil(() => at.table.match.between);
    return [at, ada, bo];
  }

  test('waits a moment for whoever is looking, and not for the others', async () => {
    const [at, ada, bo] = await atScores();
    at.table.countHidden(bo.tokenHash, 1);
    await at.pass(TABLE_LIMITS.readingSeconds - 1);
    expect([at.table.match.position.waiting, at.member('Bo').covered]).toEqual([[ada.seat], false]);
    await at.pass(1 + BOT_SECONDS);
    expect([at.table.match.between, secondsToDue(at)]).toEqual([false, 0.75 * HOUR]);
  });

  test('is passed while the table sleeps, and shown to whoever returns', async () => {
    const [at, ada] = await atScores();
    const [step, shared] = [stepOf(at), at.table.match.shared];
    await wakeAfter(at, 1);
    expect(at.table.match.between).toBe(false);
    for (const snapshot of [at.store.snapshot, undefined]) {
      at.store.snapshot = snapshot;
      await at.restart();
      expect(at.table.recall(ada.tokenHash).scores).toEqual({ step, shared });
    }
  });
});

describe('the limit on a turn', () => {
  test.for([1, 24, TABLE_LIMITS.turnHours])(
    'of %i hours warns once, and plays that one turn, on time',
    async (hours) => {
      const [at, ada, bo] = await atBosTurn({ turnHours: hours });
      const [step, endsAt] = [stepOf(at), at.clock.date() + hours * HOUR * 1000];
      const warning = Math.min(hours / 4, 6) * HOUR;
      expect(secondsToDue(at)).toBe(hours * HOUR - warning);

      await wakeAfter(at, secondsToDue(at));
      await wakeAfter(at, warning - 1);
      expect(at.store.alerts).toMatchObject([{ kind: 'limit', tokenHash: bo.tokenHash, endsAt }]);
      expect([stepOf(at), at.store.dueAt]).toEqual([step, endsAt]);

      await wakeAfter(at, 1);
      expect(new Set(stepsAfter(at, step).map(({ by, seat }) => `${by} ${seat}`))).toEqual(
        new Set(['clock 1']),
      );
      expect([isOnly(at, ada), at.store.state.turnLimit.endsAt]).toEqual([
        true,
        at.clock.date() + hours * HOUR * 1000,
      ]);
    },
  );

  test('plays one turn, and warns nobody, after the server has been off for weeks', async () => {
    const [at, ada] = await atBosTurn({ turnHours: 24 });
    await wakeAfter(at, 21 * 24 * HOUR);
    expect([isOnly(at, ada), secondsToDue(at)]).toEqual([true, 18 * HOUR]);
    expect(at.store.alerts.map(({ kind }) => kind)).toEqual(['turn']);
  });

  test('finishes a turn that a kill interrupted', async () => {
    const [at, ada, bo] = await atBosTurn({ turnHours: 1 });
    const step = stepOf(at);
    await at.pass(HOUR + BOT_SECONDS);
    expect([stepOf(at), isOnly(at, bo)]).toEqual([step + 1, true]);
    expect(secondsToDue(at)).toBeLessThan(0);
    await wakeAfter(at, 1);
    expect(isOnly(at, ada)).toBe(true);
  });

  test('is not renewed by half a turn, a visit or another setting', async () => {
    const [at, ada, bo] = await atBosTurn({ turnHours: 2 });
    const { turnLimit } = at.store.state;
    await at.pass(HOUR);
    await bo.move(bo.legalMoves()[0]);
    await at.restart();
    await ada.connect();
    await ada.send({ type: 'configure', settings: { title: 'Sundays', turnHours: 2, turnSeconds: 30 } });
    expect(at.store.state.turnLimit).toEqual(turnLimit);
    expect(at.table.autopilot.turnClock.leftMs).toBe(HOUR * 1000);
  });

  test('stands still during a pause, and starts again when it is changed', async () => {
    const [at, ada] = await atBosTurn({ turnHours: 8 });
    const hoursLeft = () => (at.store.state.turnLimit.endsAt - at.clock.date()) / HOUR / 1000;
    await at.pass(3 * HOUR);
    await ada.send({ type: 'pause', paused: true });
    expect(at.store.dueAt).toBeUndefined();
    await wakeAfter(at, 100 * HOUR);
    await (await ada.connect()).send({ type: 'pause', paused: false });
    expect(hoursLeft()).toBe(5);
    await ada.send({ type: 'configure', settings: { turnHours: 48 } });
    expect(hoursLeft()).toBe(48);
  });

  test.for([
    { type: 'configure', settings: { pace: 'live' } },
    { type: 'configure', settings: { turnHours: 0 } },
    { type: 'stop' },
  ])('ends with %j', async (command) => {
    const [at, ada] = await atBosTurn({ turnHours: 1 });
    const { id } = at.table.match;
    const { length } = at.store.matches.get(id).steps;
    await ada.send(command);
    await at.pass(2 * HOUR);
    expect([at.store.dueAt, at.store.state.turnLimit]).toEqual([undefined, null]);
    expect(at.store.matches.get(id).steps).toHaveLength(length);
  });

  test.for(games.map(({ id }) => id))('makes way in %s with nobody ever there', async (game) => {
    const [at] = await dealt({ turnHours: 1 }, { game, options: {} });
    for (let turn = 0; turn < 6 && at.view.phase === 'playing'; turn++) {
      const step = stepOf(at);
      await wakeAfter(at, HOUR);
      expect(stepOf(at)).toBeGreaterThan(step);
    }
    expect(at.faults).toEqual([]);
  });
});

test('a stand-in has the controls at once, but cannot change the pace, the limit or the title', async () => {
  const [at, ada, bo] = await dealt();
  const stranger = await at.join('Eve');
  ada.disconnect();
  expect(at.view.host).toBe(bo.id);
  for (const settings of [{ pace: 'live' }, { turnHours: 1 }, { title: '' }])
    await expect(bo.send({ type: 'configure', settings })).rejects.toMatchObject({ code: 'host-only' });
  await bo.send({ type: 'configure', settings: { locked: true } });
  bo.disconnect();
  await expect(stranger.send({ type: 'stop' })).rejects.toMatchObject({ code: 'host-only' });
});

test('the table can be given to someone who is not there, and its former host stands in', async () => {
  const [at, ada, bo] = await dealt();
  bo.disconnect();
  await ada.send({ type: 'makeHost', member: bo.id });
  expect([at.view.owner, at.view.host]).toEqual([bo.id, ada.id]);
  await bo.connect();
  expect(at.view.host).toBe(bo.id);
});

test('someone whose turns the limit has played is told of them all', async () => {
  const [at, ada, bo] = await atBosTurn({ turnHours: 1 }, { bots: 6, options: { holes: 9 } });
  const step = stepOf(at);
  while (stepOf(at) < step + 2 * TABLE_LIMITS.recentSteps) await wakeAfter(at, HOUR);
  const { steps, isWhole } = at.table.recall(ada.tokenHash);
  expect([steps[0].step, steps.at(-1).step, isWhole]).toEqual([step, stepOf(at), true]);
  expect(at.table.recall(bo.tokenHash).steps.some(({ by }) => by === 'clock')).toBe(true);
});
