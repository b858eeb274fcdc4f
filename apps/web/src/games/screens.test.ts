import { findGame } from '@facedown/games';
import { expect, test } from 'vitest';
import { Controller } from '../board/controller.ts';
import { letteringOf } from '../board/testing/lettering.ts';
import { momentsOf } from '../board/testing/moments.ts';
import { screenFaults, surfaceOf } from '../board/testing/screens.ts';
import { loadUi } from './index.ts';

const OPTIONS = {
  golf6: { holes: 1 },
  golf9: { holes: 1 },
  skru: { rounds: 2 },
  thwart: { hands: 1 },
  routines: {},
};

async function matchOf(id, seatCount) {
  const [game, ui] = [findGame(id), await loadUi(id)];
  return { game, ui, moments: await momentsOf({ game, ui, options: OPTIONS[id] }, seatCount) };
}

function seatsOf(pieces): number[] {
  return pieces.flatMap(({ id, art }) => (art && id.startsWith('seat-') ? Number(id.slice(5)) : []));
}

test.each([
  ['golf9', 2, 640, 360, false, 28],
  ['golf9', 2, 667, 375, false, 28],
  ['golf9', 2, 375, 553, true, 24],
  ['skru', 8, 640, 304, false, 17],
  // A laptop of 1366 x 657 at a zoom of 250%.
  ['golf6', 4, 546, 263, false, 20],
  ['golf9', 8, 546, 263, false, 20],
])(
  '%s for %i at %i x %i (large: %s) fits, with rivals’ cards of %i px',
  async (id, seatCount, width, height, large, least) => {
    const { ui, moments } = await matchOf(id, seatCount);
    const screen = { width, height, large, language: 'en' };
    expect(moments.flatMap((moment) => screenFaults(ui, moment.table(screen), screen))).toEqual([]);
    const cards = ui.scene(moments[0].table(screen), surfaceOf(screen)).filter(({ face }) => face);
    expect(Math.min(...cards.flatMap((card) => [card.width, card.height]))).toBeGreaterThanOrEqual(least);
  },
);

test('Routines for seven at 640 x 360 shows every opponent, wide enough to tap', async () => {
  const { ui, moments } = await matchOf('routines', 7);
  const screen = { width: 640, height: 360, large: false, language: 'en' };
  const table = moments[0].table(screen);
  expect(screenFaults(ui, table, screen)).toEqual([]);
  expect(seatsOf(ui.scene(table, surfaceOf(screen)))).toHaveLength(7);
});

test('in large mode, each of eight seats at Thwart has its name, its cards and its score', async () => {
  const { ui, moments } = await matchOf('thwart', 8);
  const screen = { width: 360, height: 640, large: true };
  for (const moment of moments) {
    const table = moment.table(screen);
    const pieces = ui.scene(table, surfaceOf(screen));
    for (const seat of seatsOf(pieces).filter((each) => each !== table.seat)) {
      const textOf = (part) =>
        letteringOf(pieces.find(({ id }) => id === `${part}-${seat}`)).map(({ text }) => text);
      const { handSize, down } = table.view.shared.players[seat];
      const [held, won] = textOf('counts').map(Number);
      expect(textOf('plate').join()).toContain(String(seat + 1));
      expect(held).toBe(handSize);
      expect(won).toBeGreaterThanOrEqual(Number(down));
    }
  }
});

test('where the seats are in pages, the pager turns to the others until the turn passes', async () => {
  const surface = surfaceOf({ width: 320, height: 480, large: true });
  const { game, ui, moments } = await matchOf('golf9', 8);
  const table = moments.map((moment) => moment.table({ large: true })).find(({ seat }) => seat === undefined);
  const { match, step, view, events, result, occupants } = table;
  const frame = { match, step, view, events, result, waiting: [0] };
  const controller = new Controller(ui, frame, { game, occupants, large: true, live: false });
  const scene = () => ui.scene(controller.table, surface);
  const pager = scene().find(({ id }) => id === 'pager');
  expect(seatsOf(scene())).toContain(0);
  expect(pager.label).toContain('Player 8');

  controller.act(pager.tap, pager);
  controller.receive({ ...frame, step: step + 1 });
  expect(seatsOf(scene())).not.toContain(0);
  controller.receive({ ...frame, step: step + 2, waiting: [1] });
  expect(seatsOf(scene())).toContain(1);
});
