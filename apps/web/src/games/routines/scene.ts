import { at, NOBODY, type Seat } from '@facedown/engine';
import { FACES, notebook, openCells, SIDE, type Card, type Own } from '@facedown/games/routines';
import type { Rect } from '@facedown/renderer';
import {
  around,
  clamp,
  cutLeft,
  cutTop,
  inset,
  isScored,
  LARGE_TEXT,
  leastPlate,
  matArt,
  pageOf,
  pileBase,
  plateArt,
  seatedPieces,
  seatLabel,
  spoken,
  spread,
  tagArt,
  zoomOf,
  type Surface,
} from '../../board/kit.ts';
import { BACK, DOT, faceArt, routineArt } from './art.ts';
import { chosenCard, opening, type RoutinesPiece, type RoutinesTable } from './choosing.ts';
import { handPieces } from './hand.ts';
import { layOut, type Middle } from './layout.ts';
import { chipArt, guessArt, routineCard, trailArt } from './plaques.ts';
import { guessLine } from './story.ts';
import { cardName, routineName } from './words.ts';

/** In a replay with all cards up: a seat's routine, beside its name, and its hand. */
function exposedPieces(seat: Seat, { routine, hand }: Own, corner: Rect, area: Rect): RoutinesPiece[] {
  const rects = spread(area, hand.length, {
    gap: 1,
    squat: 1.2,
    leastColumns: 5,
    target: 16,
    maxWidth: area.width / 4,
  });
  return [
    { id: `routine-${seat}`, ...corner, art: routineArt(routine) },
    ...hand.map((card, place) => ({ id: `card-${seat}-${place}`, ...at(rects, place), art: faceArt(card) })),
  ];
}

function seatPieces(table: RoutinesTable, seat: Seat, mat: Rect): RoutinesPiece[] {
  const { occupants } = table;
  const player = at(table.view.shared.players, seat);
  const exposed = table.exposed?.[seat]?.own;
  const active = table.waiting.includes(seat) && !isScored(table);
  const pad = Math.floor(Math.max(2, Math.min(mat.width / 36, mat.height / 20)));
  const inner = inset(mat, pad);
  const least = leastPlate(table);
  const line = Math.min(inner.height * (exposed ? 0.2 : 0.34), inner.width / 5);
  const [head, below] = cutTop(inner, Math.round(Math.max(exposed ? 26 : least.height + 2, line)));
  const [, body] = cutTop(below, pad);
  const [plate, corner] = cutLeft(head, head.width - (exposed ? Math.round(head.height * 1.4) : 0));
  const roomy = plate.width >= least.width;
  return [
    {
      id: `seat-${seat}`,
      ...mat,
      art: matArt({ active }),
      label: spoken('routines').seat({ name: seatLabel(table, seat), count: player.handSize }),
      tap: opening(table, seat),
    },
    roomy || exposed
      ? { id: `plate-${seat}`, ...plate, art: plateArt(occupants, seat, { active }) }
      : { id: `plate-${seat}`, ...inner, art: chipArt(occupants, seat, player.handSize, { active }) },
    ...(exposed
      ? exposedPieces(seat, exposed, corner, body)
      : roomy
        ? [{ id: `trail-${seat}`, ...body, art: trailArt(player.handSize, notebook(player)) }]
        : []),
  ];
}

function cellPiece(
  table: RoutinesTable,
  under: Card,
  cell: number,
  rect: Rect,
  closed: boolean,
): RoutinesPiece {
  const words = spoken('routines');
  const { shared, own } = table.view;
  const card = chosenCard(table);
  const marked = cell === shared.lastCell;
  const notes = [cardName(under), ...(marked ? [words.lastPlayed] : []), ...(closed ? [words.closed] : [])];
  const unready = !table.acting
    ? words.refusals['not-your-turn']
    : shared.phase === 'penalty'
      ? words.refusals['choose-penalty']
      : words.pickFirst;
  // Once a card is chosen, only the cells that take it stay bright.
  const barred =
    card && table.acting && shared.phase !== 'penalty' && !table.allows({ type: 'play', card, cell });
  return {
    id: `cell-${cell}`,
    ...rect,
    index: rect,
    face: under,
    art: faceArt(under, closed ? 'locked' : barred ? 'dim' : 'bright'),
    label: words.cell({ row: Math.floor(cell / SIDE) + 1, column: (cell % SIDE) + 1, notes }),
    marked,
    tap:
      !own || isScored(table) ? undefined : card ? { move: { type: 'play', card, cell } } : { say: unready },
  };
}

function markOn({ large }: RoutinesTable, cell: Rect): RoutinesPiece {
  const tag = Math.round(clamp(15, cell.width / 4.4, 56));
  const dot = Math.min(20, Math.round(cell.width * 0.4));
  const worded = large ? tag * 0.76 >= LARGE_TEXT : cell.height >= 48;
  const [middle, size, art] = worded
    ? [
        { x: cell.x + tag * 1.1, y: cell.y + cell.height - tag / 4 },
        { width: Math.round(tag * 2.4), height: tag },
        tagArt(spoken('routines').last, 'dark'),
      ]
    : [{ x: cell.x + cell.width - 6, y: cell.y + 6 }, { width: dot, height: dot }, DOT];
  return { id: 'mark', ...around(middle, size), art, sheer: true };
}

function middlePieces(table: RoutinesTable, { cells, routine, pile, guess }: Middle): RoutinesPiece[] {
  const words = spoken('routines');
  const { shared, own } = table.view;
  const { fresh } = table.local;
  const open = own && !isScored(table) ? openCells(FACES, own.routine, shared) : undefined;
  const [heading, text] = own
    ? [fresh ? words.newRoutine : words.yourRoutine, routineName(own.routine)]
    : [words.tenRoutines, words.tapToSee];
  const [guesser, target] = [table.occupants[shared.guess.seat], table.occupants[shared.guess.target]];
  const guessed = shared.guess.routine === NOBODY ? undefined : shared.guess.routine;
  const draw = { move: { type: 'draw' } } as const;
  return [
    {
      id: 'routine',
      ...routine,
      index: routine,
      art: routineCard(heading, text, own?.routine, { fresh }),
      label: own ? words.routineLabel({ heading, text }) : heading,
      tap: opening(table, 'routines'),
    },
    ...(guesser && target && guessed
      ? [
          {
            id: 'last-guess',
            ...guess,
            art: guessArt(guesser, target, guessed, shared.guess),
            label: guessLine(table, { ...shared.guess, routine: guessed }),
          },
        ]
      : []),
    pileBase('draw', pile, shared.pileSize),
    {
      id: 'pile',
      ...pile,
      art: shared.pileSize > 0 ? BACK : undefined,
      label: words.pile({ count: shared.pileSize }),
      tap: own && !isScored(table) ? draw : undefined,
      drops: own && table.acting ? { [`seat-${own.seat}`]: draw } : undefined,
    },
    ...shared.grid.map((card, cell) =>
      cellPiece(table, card, cell, at(cells, cell), open?.includes(cell) === false),
    ),
    markOn(table, at(cells, shared.lastCell)),
  ];
}

export function scene(table: RoutinesTable, surface: Surface): RoutinesPiece[] {
  const { shared, own } = table.view;
  const layout = layOut(surface, {
    seatCount: shared.players.length,
    viewer: table.seat,
    large: table.large,
    exposed: table.exposed && Math.max(...shared.players.map(({ handSize }) => handSize)),
    handSize: own?.hand.length ?? 0,
  });
  return [
    ...seatedPieces(table, layout, pageOf(table, layout), (seat, place) =>
      seat === table.seat ? [] : seatPieces(table, seat, place),
    ),
    ...middlePieces(table, layout),
    ...(own && layout.own ? handPieces(table, own, layout.own, zoomOf(surface), surface.target) : []),
  ];
}
