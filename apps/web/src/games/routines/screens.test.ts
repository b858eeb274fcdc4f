import { at, begin, chanceOf, hashText, resolveOptions, type Position } from '@facedown/engine';
import { FACES, routines, type Routines } from '@facedown/games/routines';
import { expect, test } from 'vitest';
import { compose } from '../../board/compose.ts';
import { planDock } from '../../board/dockPlan.ts';
import { tableOf } from '../../board/table.ts';
import { layoutFaults } from '../../board/testing/faults.ts';
import { BOARDS, frameOf, sittersFor } from '../../board/testing/moments.ts';
import { LARGE_STAGES, smallPrint } from '../../board/testing/smallPrint.ts';
import { settle, type Desk } from './choosing.ts';
import { fronts } from './front.tsx';

const front = fronts.routines;
const PHONE = planDock(BOARDS[0], { large: false }).stage;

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

function tableAt(position: Position<Routines>, viewer: number | undefined, local: Desk = {}, large = false) {
  const sitters = sittersFor(position.state.players.length);
  return tableOf(frameOf(routines, position, viewer), local, { game: routines, sitters, large, live: true });
}

function closedCells(viewer: number | undefined): string[] {
  const spots = front.scene(tableAt(arranged(3), viewer), PHONE);
  return spots.filter(({ label }) => label?.includes('closed')).map(({ id }) => id);
}

test('each player sees the cells that their own routine closes, and a spectator none', () => {
  expect(closedCells(0)).toEqual(['cell-2', 'cell-3', 'cell-6', 'cell-7']);
  expect(closedCells(1)).toEqual(['cell-0', 'cell-2', 'cell-4', 'cell-6', 'cell-8']);
  expect(closedCells(undefined)).toEqual([]);
});

test('guessing and changing ask first', () => {
  const table = tableAt(arranged(3), 0, { sheet: 1 });
  const offered = [...(front.panel?.(table)?.choices ?? []), ...front.actions(table)];
  const asking = offered.filter(({ intent }) => intent.confirm).map(({ intent }) => intent.move?.type);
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
  expect(front.actions(tableAt(guessed, 1)).map(({ id }) => id)).toEqual(['give', 'make-draw']);
});

test('fourteen cards take two rows on a phone, and each can be tapped', () => {
  const cards = front
    .scene(tableAt(arranged(7, 14), 0), PHONE)
    .filter(({ id, tap }) => id.startsWith('hand-') && tap);
  expect(cards).toHaveLength(14);
  expect(new Set(cards.map(({ y }) => y)).size).toBe(2);
});

test.each([1, 12, 15, 21, 30, 70])('hands of %i fit every screen', (size) => {
  const faults = [2, 7].flatMap((seatCount) =>
    BOARDS.flatMap((board) =>
      [false, true].flatMap((large) => {
        const { stage } = planDock(board, { large });
        const table = tableAt(arranged(seatCount, size), 0, {}, large);
        return [undefined, 0].flatMap((enlarged) =>
          layoutFaults(compose(front, table, stage, enlarged), stage).map(
            (fault) => `${seatCount} at ${stage.width} x ${stage.height}: ${fault}`,
          ),
        );
      }),
    ),
  );
  expect(faults.slice(0, 5)).toEqual([]);
});

test.each([15, 21, 30, 70])('in large mode, hands of %i can be read', (size) => {
  const faults = [2, 7].flatMap((seatCount) =>
    LARGE_STAGES.flatMap((stage) =>
      smallPrint(front, tableAt(arranged(seatCount, size), 0, {}, true), stage),
    ),
  );
  expect(faults.slice(0, 5)).toEqual([]);
});
