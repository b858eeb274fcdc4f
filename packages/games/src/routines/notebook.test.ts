import { at, repeat } from '@facedown/engine';
import { expect, test } from 'vitest';
import { BLANK_PAGE, notebook, noted, NOTES_KEPT, type Note } from './notebook.ts';
import { after, DRAW, guess, KEEP, lay, MAKE_DRAW, seen, arrange, type Stage } from './testing/arrange.ts';

const SEATS = ['4: B9 B1 R0', '6: R0 Y0'];
const PLAY: Note = { type: 'play', card: 'B9', under: 'R2', cell: 0, lastCell: 4 };

const pageOf = (position: Stage, seat: number) => at(seen(position).shared.players, seat);

test('the notebook holds each play, and the board of each forced draw', () => {
  const lap = after(arrange(SEATS), lay('B9', 0), DRAW, KEEP);
  expect(notebook(pageOf(lap, 0))).toEqual([PLAY]);
  expect(notebook(pageOf(lap, 1))).toEqual([{ type: 'draw', grid: lap.state.grid, lastCell: 0 }]);
});

test('a new routine starts a new page, and a penalty draw is not noted', () => {
  const guessed = after(arrange(SEATS), lay('B9', 0), guess(0, 1), MAKE_DRAW);
  expect([pageOf(guessed, 0).notes, pageOf(guessed, 1).notes]).toEqual([[], []]);
});

test('only the deduction aid crosses out routines, and only for plays', () => {
  const lap = (deductionAid: boolean) =>
    after(arrange(SEATS, { options: { deductionAid } }), lay('B9', 0), DRAW);
  expect(pageOf(lap(true), 0).ruledOut).toEqual([2, 3, 6, 7, 10]);
  expect(pageOf(lap(true), 1).ruledOut).toEqual([]);
  expect(pageOf(lap(false), 0).ruledOut).toEqual([]);
});

test('a long page drops its oldest notes, but not what they ruled out', () => {
  const draw: Note = { type: 'draw', grid: repeat('G9', 9), lastCell: 4 };
  const page = [PLAY, ...repeat(draw, NOTES_KEPT + 1)].reduce(noted, BLANK_PAGE);
  expect(notebook(page)).toEqual(repeat(draw, NOTES_KEPT));
  expect(page).toMatchObject({ earlier: 2, ruledOut: [2, 3, 6, 7, 10] });
});
