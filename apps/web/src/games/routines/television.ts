// Routines for a room that guesses along: the grid between everybody's public clues, over the ten routines.
import { at, NOBODY, type Seat } from '@facedown/engine';
import { notebook, ROUTINES, SIDE, type Note, type Own } from '@facedown/games/routines';
import type { Rect, Size } from '@facedown/renderer';
import {
  around,
  cardGrid,
  commas,
  cutLeft,
  cutTop,
  inset,
  isolate,
  isScored,
  leftToRight,
  matArt,
  middleOf,
  pileBase,
  plateArt,
  seatLabel,
  spoken,
  tagArt,
  type Surface,
} from '../../board/kit.ts';
import { BACK, faceArt, routineArt } from './art.ts';
import type { RoutinesPiece, RoutinesTable } from './choosing.ts';
import { guessArt } from './plaques.ts';
import { guessLine } from './story.ts';
import { clueArt, lineArt, tileArt } from './televisionArt.ts';
import { cardName, routineName } from './words.ts';

const GAP = 6;
const TILE_HEIGHT = 55;
const HEADING = 31;
const GRID_WIDTH = 270;
/** A clue's width over its height. */
const CLUE_SHAPE = 2.6;
/** The least is the lowest card that has room for its number and its shape. */
const CLUE_HEIGHTS = [68, 52, 42, 30];

/** Equal cells, row by row, from the top of an area. */
function cellsIn(area: Rect, columns: number, count: number, height: number, gap: number): Rect[] {
  const width = (area.width + gap) / columns - gap;
  return Array.from({ length: count }, (_, place) => ({
    x: area.x + (place % columns) * (width + gap),
    y: area.y + Math.floor(place / columns) * (height + gap),
    width,
    height,
  }));
}

function clueLabel(note: Note): string {
  const words = spoken('routines').notebook;
  const placeOf = (cell: number) =>
    words.place({ row: Math.floor(cell / SIDE) + 1, column: (cell % SIDE) + 1 });
  const mark = placeOf(note.lastCell);
  if (note.type === 'draw') return words.drawSpoken({ grid: note.grid.map(cardName), mark });
  return words.playSpoken({
    card: cardName(note.card),
    under: cardName(note.under),
    place: placeOf(note.cell),
    mark,
  });
}

/** Places for so many things of one shape, at the greatest height that holds them all, or else as many as fit. */
function placesFor(count: number, area: Rect, shape: number): Rect[] {
  const plans = CLUE_HEIGHTS.map((height) => ({
    height,
    columns: Math.floor((area.width + 4) / (height * shape + 4)),
    rows: Math.floor((area.height + 4) / (height + 4)),
  }));
  const { height, columns, rows } =
    plans.find((plan) => plan.columns * plan.rows >= count) ?? at(plans, plans.length - 1);
  return cellsIn(area, columns, Math.min(count, columns * rows), height, 4).map((cell) => ({
    ...cell,
    x: cell.x + (cell.width - height * shape) / 2,
    width: height * shape,
  }));
}

/** As many of the last of some pieces as fit. A count of the others, and of `dropped` more, stands first. */
function lastOf(
  id: string,
  pieces: readonly Omit<RoutinesPiece, keyof Rect>[],
  dropped: number,
  area: Rect,
  shape: number,
): RoutinesPiece[] {
  const places = placesFor(pieces.length + Math.sign(dropped), area, shape);
  const isWhole = dropped === 0 && places.length === pieces.length;
  const shown = isWhole ? pieces : pieces.slice(pieces.length - places.length + 1);
  const more = leftToRight(`+${pieces.length + dropped - shown.length}`);
  return [...(isWhole ? [] : [{ id, art: lineArt(more) }]), ...shown].map((piece, order) => ({
    ...piece,
    ...at(places, order),
    index: at(places, order),
  }));
}

function cluePieces({ view }: RoutinesTable, seat: Seat, area: Rect): RoutinesPiece[] {
  const player = at(view.shared.players, seat);
  const clues = notebook(player).map((note, order) => ({
    id: `clue-${seat}-${player.earlier + order}`,
    art: clueArt(note),
    label: clueLabel(note),
  }));
  if (clues.length > 0) return lastOf(`earlier-${seat}`, clues, player.earlier, area, CLUE_SHAPE);
  const line = around(middleOf(area), { width: area.width, height: HEADING });
  return [{ id: `clueless-${seat}`, ...line, art: lineArt(spoken('television').routines.noClues) }];
}

/** With the deduction aid: the routines that a seat's plays still allow. */
function suspectPieces({ view }: RoutinesTable, seat: Seat, area: Rect): RoutinesPiece[] {
  const left = ROUTINES.filter((routine) => !at(view.shared.players, seat).ruledOut.includes(routine));
  const columns = Math.max(left.length, Math.floor(area.width / (area.height * 1.4)));
  return cellsIn(area, columns, left.length, area.height, 2).map((place, order) => ({
    id: `suspect-${seat}-${left[order]}`,
    ...place,
    art: routineArt(at(left, order)),
    label: routineName(at(left, order)),
  }));
}

/** In a replay with all cards up, a seat's routine and hand take the place of its clues. */
function exposedPieces(seat: Seat, { routine, hand }: Own, area: Rect): RoutinesPiece[] {
  const height = Math.min(area.height, 64);
  const [corner, rest] = cutLeft(area, height * 1.3 + GAP);
  const cards = hand.map((card, place) => ({
    id: `card-${seat}-${place}`,
    art: faceArt(card),
    label: cardName(card),
  }));
  return [
    {
      id: `routine-${seat}`,
      ...corner,
      width: height * 1.3,
      height,
      art: routineArt(routine),
      label: routineName(routine),
    },
    ...lastOf(`more-${seat}`, cards, 0, rest, 0.74),
  ];
}

function seatPieces(table: RoutinesTable, seat: Seat, mat: Rect): RoutinesPiece[] {
  const { players, rules } = table.view.shared;
  const { handSize } = at(players, seat);
  const active = table.waiting.includes(seat) && !isScored(table);
  const isRoomy = mat.height > 160;
  const inner = inset(mat, isRoomy ? 10 : 5, isRoomy ? 10 : 4);
  const [plate, below] = cutTop(inner, isRoomy ? 42 : 30);
  const [, body] = cutTop(below, isRoomy ? 8 : 3);
  const exposed = table.exposed?.[seat]?.own;
  const aid = rules.deductionAid ? (isRoomy ? 40 : 28) : 0;
  const [clues, foot] = cutTop(body, body.height - aid);
  const figure = spoken('television').routines.cards({ count: handSize });
  return [
    { id: `seat-${seat}`, ...mat, art: matArt({ active }), label: commas([seatLabel(table, seat), figure]) },
    {
      id: `plate-${seat}`,
      ...plate,
      index: plate,
      art: plateArt(table.occupants, seat, { active, figure: isolate(figure) }),
    },
    ...(exposed
      ? exposedPieces(seat, exposed, body)
      : [...cluePieces(table, seat, clues), ...(aid ? suspectPieces(table, seat, cutTop(foot, 3)[1]) : [])]),
  ];
}

function middlePieces(table: RoutinesTable, area: Rect): RoutinesPiece[] {
  const words = spoken('routines');
  const { grid, lastCell, guess, pileSize } = table.view.shared;
  const [top, foot] = cutTop(area, area.height - 76);
  const cells = cardGrid(top, { columns: SIDE, rows: SIDE, gap: 8, squat: 1.2 });
  const last = at(cells, lastCell);
  const [guesser, target] = [table.occupants[guess.seat], table.occupants[guess.target]];
  const guessed = guess.routine === NOBODY ? undefined : guess.routine;
  const pile = { x: guessed ? foot.x + 2 : middleOf(foot).x - 24, y: foot.y + 6, width: 48, height: 64 };
  const plaque: Size = { width: foot.width - 62, height: (foot.width - 62) * 0.28 };
  return [
    pileBase('draw', pile, pileSize),
    { id: 'pile', ...pile, art: pileSize > 0 ? BACK : undefined, label: words.pile({ count: pileSize }) },
    ...(guesser && target && guessed
      ? [
          {
            id: 'last-guess',
            ...around({ x: foot.x + foot.width - plaque.width / 2, y: middleOf(pile).y }, plaque),
            art: guessArt(guesser, target, guessed, guess),
            label: guessLine(table, { ...guess, routine: guessed }),
          },
        ]
      : []),
    ...grid.map((card, cell) => ({
      id: `cell-${cell}`,
      ...at(cells, cell),
      index: at(cells, cell),
      face: card,
      art: faceArt(card),
      marked: cell === lastCell,
      label: words.cell({
        row: Math.floor(cell / SIDE) + 1,
        column: (cell % SIDE) + 1,
        notes: [cardName(card), ...(cell === lastCell ? [words.lastPlayed] : [])],
      }),
    })),
    {
      id: 'mark',
      x: last.x - 6,
      y: last.y + last.height - 22,
      width: 56,
      height: 27,
      art: tagArt(words.last, 'dark'),
      sheer: true,
    },
  ];
}

function tenPieces(area: Rect): RoutinesPiece[] {
  const [heading, tiles] = cutTop(area, HEADING);
  const text = spoken('television').routines.guessAlong;
  return [
    { id: 'ten', ...heading, index: heading, art: lineArt(text), label: text },
    ...cellsIn(tiles, ROUTINES.length / 2, ROUTINES.length, TILE_HEIGHT, GAP).map((tile, order) => {
      const routine = at(ROUTINES, order);
      return {
        id: `ten-${routine}`,
        ...tile,
        index: tile,
        art: tileArt(routine),
        label: routineName(routine),
      };
    }),
  ];
}

export function scene(table: RoutinesTable, { width, height }: Surface): RoutinesPiece[] {
  const whole = { x: 16, y: 12, width: width - 32, height: height - 18 };
  const [upper, ten] = cutTop(whole, whole.height - HEADING - 2 * TILE_HEIGHT - GAP);
  const area = cutTop(upper, upper.height - 4)[0];
  const side = (area.width - GRID_WIDTH) / 2 - 12;
  const count = table.occupants.length;
  const rows = Math.ceil(count / 2);
  const tall = Math.min(300, (area.height + GAP) / rows - GAP);
  const column = (x: number, seats: number) => {
    const y = area.y + (area.height + GAP - seats * (tall + GAP)) / 2;
    return cellsIn({ ...area, x, y, width: side }, 1, seats, tall, GAP);
  };
  // Clockwise: up the left side and down the right.
  const mats = [...column(area.x, rows).toReversed(), ...column(area.x + area.width - side, count - rows)];
  return [
    ...mats.flatMap((mat, seat) => seatPieces(table, seat, mat)),
    ...middlePieces(table, around(middleOf(area), { width: GRID_WIDTH, height: area.height })),
    ...tenPieces(ten),
  ];
}
