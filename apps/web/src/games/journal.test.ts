import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Journal } from '../board/journal.ts';
import { locale } from '../shared/words/locale.ts';
import { GOLF, ROUTINES, THWART } from './testMatches.ts';

beforeEach(() => void (locale.value = 'en'));

async function returningTo({ ui, tableAt }, step, seat, recall) {
  const journal = new Journal(ui, recall);
  journal.record(tableAt(step, seat, { heard: false }), undefined);
  await journal.catchUp();
  return journal;
}

describe('a player who returns', () => {
  test('is shown and told the lines that they would have had live', async () => {
    const { ui, tableAt, recalled } = GOLF;
    const live = new Journal(ui);
    for (let step = 0; step <= 9; step++) live.record(tableAt(step), step ? tableAt(step - 1) : undefined);
    const journal = await returningTo(GOLF, 9, undefined, async () => ({
      steps: recalled(0, 9),
      isWhole: true,
    }));
    expect([journal.lines, journal.isWhole.value]).toEqual([live.lines, true]);
    expect(journal.speech.value.at(-1).text).toBe(live.lines.join(' '));
  });

  test('is told that moves are missing if the server cannot be asked', async () => {
    const journal = await returningTo(GOLF, 9, 0, () => Promise.reject(new Error('offline')));
    expect([journal.lines, journal.isWhole.value, journal.isRecalling.value]).toEqual([[], false, false]);
  });

  test('is not told that an earlier draw was the card now in hand', async () => {
    const { positions, recalled } = THWART;
    const draws = positions.filter(({ events }) =>
      events.some(({ type, seat }) => type === 'drew' && seat === 0),
    );
    const [from, to] = draws.map(({ step }) => step);
    const { lines } = await returningTo(THWART, to, 0, async () => ({ steps: recalled(from, to, 0) }));
    expect([lines[0], lines.at(-1)]).toEqual([
      'You drew from the stock.',
      expect.stringMatching(/^You drew the /),
    ]);
  });

  test('is not told that an earlier routine was the present one', async () => {
    const { positions, recalled, eventOf } = ROUTINES;
    const { seat } = eventOf('renewed');
    const [from, to] = positions
      .filter(({ events }) => events.some((event) => event.type === 'renewed' && event.seat === seat))
      .map(({ step }) => step);
    const { lines } = await returningTo(ROUTINES, to, seat, async () => ({
      steps: recalled(from, to, seat),
    }));
    expect(lines.filter((line) => line.startsWith('Your new routine'))).toEqual([lines.at(-1)]);
  });
});

describe('when the viewer’s turn ends', () => {
  const { ui, positions, tableAt, recalled } = GOLF;
  const end = positions.findIndex(
    ({ waiting }, step) => step > 4 && positions[step - 1].waiting[0] === 0 && waiting[0] !== 0,
  );

  async function linesAfter({ isMoving }) {
    const steps = recalled(end - 3, end, 0).map((each) => ({
      ...each,
      by: each.step === end ? 'clock' : undefined,
    }));
    const recall = Promise.resolve({ steps, isWhole: true });
    const journal = new Journal(ui, () => recall);
    journal.record(tableAt(end, 0), tableAt(end - 1, 0), { isMoving });
    await new Promise((resolve) => setImmediate(resolve));
    return journal.lines;
  }

  test('by their own move, the list starts again', async () => {
    expect(await linesAfter({ isMoving: true })).toEqual([expect.stringMatching(/^You /)]);
  });

  test('by the clock, the list goes on and says so', async () => {
    const lines = await linesAfter({ isMoving: false });
    expect([lines.length, lines.at(-2)]).toEqual([5, 'Time ran out, so a bot played your turn.']);
  });
});

test('the server is asked again only if it did not answer', async () => {
  const recall = vi.fn().mockRejectedValueOnce(new Error('offline'));
  recall.mockResolvedValue({ steps: GOLF.recalled(8, 9), isWhole: false });
  const journal = new Journal(GOLF.ui, recall);
  journal.record(GOLF.tableAt(9, 0, { heard: false }), undefined);
  await new Promise((resolve) => setImmediate(resolve));
  for (let opened = 0; opened < 2; opened++) await journal.catchUp();
  expect([recall.mock.calls.length, journal.lines.length, journal.isWhole.value]).toEqual([2, 2, false]);
});

test('after a jump in a replay, the list holds nothing from before it', () => {
  const journal = new Journal(GOLF.ui);
  journal.record(GOLF.tableAt(0), undefined);
  journal.record(GOLF.tableAt(9, undefined, { heard: false }), GOLF.tableAt(0));
  expect([journal.lines, journal.isWhole.value]).toEqual([[], false]);
});
