import { at, begin, chanceOf, hashText, resolveOptions, type Position } from '@facedown/engine';
import { FACES, routines, type Routines } from '@facedown/games/routines';
import { expect, test } from 'vitest';
import { pieceOf } from '../../board/compose.ts';
import { contextOf } from '../../board/context.ts';
import { frameOf, occupantsFor } from '../../board/testing/moments.ts';
import { sampled } from '../../board/testing/sampler.ts';
import { PHONE, screenFaults, surfaceOf } from '../../board/testing/screens.ts';
import { settle, type Local } from './choosing.ts';
import { uis } from './ui.tsx';

const ui = uis.routines;

/** Seat 0 is to play, and may lay only on yellow or red. Seat 1 has routine 2, and so on. */
function arranged(seatCount: number, handSize = 9): Position<Routines> {
  const start = begin(
    routines,
    resolveOptions(routines.options, { firstPlayer: 0 }, seatCount),
    seatCount,
    chanceOf(hashText('screens')),
  );
  const hand = [...FACES, ...FACES].slice(0, handSize);
  const players = start.state.players.map((player, seat) => ({
    ...player,
    hand,
    routine: at([1, 2, 3, 4, 5, 6, 7] as const, seat),
  }));
  const grid = ['R1', 'Y1', 'G1', 'B1', 'R2', 'Y2', 'G2', 'B2', 'R3'] as const;
  return { ...start, state: { ...start.state, players, grid } };
}

function tableAt(position: Position<Routines>, viewer: number | undefined, local: Local = {}, large = false) {
  const occupants = occupantsFor(position.state.players.length);
  return contextOf(frameOf(routines, position, viewer), local, {
    game: routines,
    occupants,
    large,
    live: true,
  });
}

function closedCells(viewer: number | undefined): string[] {
  const pieces = ui.scene(tableAt(arranged(3), viewer), PHONE);
  return pieces.filter(({ label }) => label?.includes('closed')).map(({ id }) => id);
}

test('each player sees the cells that their own routine closes, and a spectator none', () => {
  expect(closedCells(0)).toEqual(['cell-2', 'cell-3', 'cell-6', 'cell-7']);
  expect(closedCells(1)).toEqual(['cell-0', 'cell-2', 'cell-4', 'cell-6', 'cell-8']);
  expect(closedCells(undefined)).toEqual([]);
});

test('guessing and changing ask first', () => {
  const table = tableAt(arranged(3), 0, { sheet: 1 });
  const offered = [...(ui.panel?.(table)?.choices ?? []), ...ui.actions(table)];
  const asking = offered.filter(({ effect }) => effect.confirm).map(({ effect }) => effect.move?.type);
  expect(asking).toEqual([...Array.from({ length: 10 }, () => 'guess'), 'change']);
});

test('an open notebook gives way only for the player who must choose a penalty', () => {
  const start = arranged(3);
  const guessed = {
    ...start,
    ...routines.play(start.state, 0, { type: 'guess', target: 1, routine: 9 }),
    waiting: [1],
  };
  expect(settle({ sheet: 0 }, frameOf(routines, guessed, 1)).sheet).toBeUndefined();
  expect(settle({ sheet: 0 }, frameOf(routines, guessed, 2)).sheet).toBe(0);
  expect(ui.actions(tableAt(guessed, 1)).map(({ id }) => id)).toEqual(['give', 'make-draw']);
});

test('fourteen cards take two rows on a phone, and each can be tapped', () => {
  const cards = ui
    .scene(tableAt(arranged(7, 14), 0), PHONE)
    .filter(({ id, tap }) => id.startsWith('hand-') && tap);
  expect(cards).toHaveLength(14);
  expect(new Set(cards.map(({ y }) => y)).size).toBe(2);
});

test('a hand of fourteen can be picked from on any screen, with no close-up', () => {
  const faults = sampled('routines direct', 60, (sampler) => {
    const screen = sampler.screen();
    const pieces = ui.scene(
      tableAt(arranged(sampler.pick([2, 7]), 14), 0, {}, screen.large),
      surfaceOf(screen),
    );
    return pieces.some(({ id, tap }) => id.startsWith('hand-') && !tap) ? [JSON.stringify(screen)] : [];
  });
  expect(faults).toEqual([]);
});

test.each([1, 12, 14, 21, 22, 30, 70])('hands of %i fit any screen', (size) => {
  const faults = sampled(`routines ${size}`, 25, (sampler) => {
    const table = tableAt(arranged(sampler.pick([2, 4, 7]), size), 0);
    return screenFaults(ui, table, sampler.screen(), sampler.pick([undefined, undefined, 0]));
  });
  expect(faults).toEqual([]);
});

test('once a card is chosen, the cells that take it are lit and all the others are dimmed', () => {
  const position = arranged(3, 40);
  const table = tableAt(position, 0, { chosen: tableAt(position, 0).view.own.hand.indexOf('G1') });
  const cells = ui.scene(table, PHONE).filter(({ id }) => id.startsWith('cell-'));
  const bright = cells.filter(({ art }) => art.key.includes('bright')).map(({ face }) => face);
  expect(cells.filter((cell) => pieceOf(cell, table).lit).map(({ face }) => face)).toEqual(['R1', 'Y1']);
  expect(bright).toEqual(['R1', 'Y1']);
});
