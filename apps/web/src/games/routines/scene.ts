import { at, NOBODY, type Seat } from '@facedown/engine';
import { FACES, notebook, openCells, SIDE, type Card } from '@facedown/games/routines';
import type { Rect, Size } from '@facedown/renderer';
import { matArt } from '../../board/art/cloth.ts';
import { plateArt, tagArt } from '../../board/art/plates.ts';
import { LARGE_TEXT } from '../../board/art/text.ts';
import { around, clamp, cutLeft, cutTop, inset, middleOf, zoomOf } from '../../board/geometry.ts';
import { seatLabel } from '../../board/lines.ts';
import { pileBase } from '../../board/piles.ts';
import { spread } from '../../board/spread.ts';
import { isScored } from '../../board/table.ts';
import { spoken } from '../../words/locale.ts';
import { BACK, DOT, faceArt, routineArt } from './art.ts';
import { chosenCard, opening, type RoutinesSpot, type RoutinesTable } from './choosing.ts';
import { handSpots } from './hand.ts';
import { layOut, type Middle } from './layout.ts';
import { chipArt, guessArt, routineCard, trailArt } from './plaques.ts';
import { guessLine } from './story.ts';
import { cardName, routineName, WORDS } from './words.ts';

const PLATE_WIDTH = 96;

/** In a replay with all cards up: a seat's routine and hand. */
function exposedSpots(table: RoutinesTable, seat: Seat, area: Rect): RoutinesSpot[] | undefined {
  const own = table.exposed?.[seat]?.own;
  if (!own) return undefined;
  const side = Math.min(area.width, area.height) * 0.36;
  const [corner, rest] = area.width > area.height * 2 ? cutLeft(area, side * 2.4) : cutTop(area, side);
  const picture = Math.min(corner.height - 2, (corner.width * 0.8) / 1.4);
  const rects = spread(rest, own.hand.length, { gap: 1, squat: 1.2, leastColumns: 4 });
  return [
    {
      id: `routine-${seat}`,
      ...around(middleOf(corner), { width: picture * 1.4, height: picture }),
      art: routineArt(own.routine),
    },
    ...own.hand.map((card, place) => ({
      id: `card-${seat}-${place}`,
      ...at(rects, place),
      art: faceArt(card),
    })),
  ];
}

function seatSpots(table: RoutinesTable, seat: Seat, place: Rect): RoutinesSpot[] {
  const player = at(table.view.shared.players, seat);
  const sitter = table.sitters[seat];
  const active = table.waiting.includes(seat) && !isScored(table);
  const mat = inset(place, Math.max(1, place.width / 60), 1);
  const pad = Math.round(clamp(2, mat.width / 36, 8));
  const inner = inset(mat, pad);
  const [plate, below] = cutTop(
    inner,
    Math.round(clamp(table.large ? 24 : 20, Math.min(inner.height * 0.34, inner.width / 5), 38)),
  );
  const [, body] = cutTop(below, pad);
  const exposed = exposedSpots(table, seat, body);
  return [
    {
      id: `seat-${seat}`,
      ...mat,
      art: matArt({ active }),
      label: spoken(WORDS).seat(seatLabel(table, seat), player.handSize),
      tap: opening(table, seat),
    },
    ...(mat.width < PLATE_WIDTH && !exposed
      ? [{ id: `plate-${seat}`, ...inner, art: sitter && chipArt(sitter, player.handSize, { active }) }]
      : [
          { id: `plate-${seat}`, ...plate, art: sitter && plateArt(sitter, { active }) },
          ...(exposed ?? [
            { id: `trail-${seat}`, ...body, art: trailArt(player.handSize, notebook(player)) },
          ]),
        ]),
  ];
}

function cellSpot(
  table: RoutinesTable,
  under: Card,
  cell: number,
  rect: Rect,
  closed: boolean,
): RoutinesSpot {
  const words = spoken(WORDS);
  const { shared, own } = table.view;
  const card = chosenCard(table);
  const marked = cell === shared.lastCell;
  const notes = [cardName(under), ...(marked ? [words.lastPlayed] : []), ...(closed ? [words.closed] : [])];
  const unready = !table.acting
    ? words.refusals['not-your-turn']
    : shared.phase === 'penalty'
      ? words.refusals['choose-penalty']
      : words.pickFirst;
  return {
    id: `cell-${cell}`,
    ...rect,
    index: rect,
    face: under,
    art: faceArt(under, closed ? 'locked' : 'bright'),
    label: words.cell(Math.floor(cell / SIDE) + 1, (cell % SIDE) + 1, notes),
    marked,
    tap:
      !own || isScored(table) ? undefined : card ? { move: { type: 'play', card, cell } } : { say: unready },
  };
}

function markOn({ large }: RoutinesTable, cell: Rect): RoutinesSpot {
  const tag = Math.round(clamp(15, cell.width / 4.4, 27));
  const [middle, size, art] =
    !large || tag * 0.76 >= LARGE_TEXT
      ? [
          { x: cell.x + tag * 1.1, y: cell.y + cell.height - tag / 4 },
          { width: Math.round(tag * 2.4), height: tag },
          tagArt(spoken(WORDS).last, 'dark'),
        ]
      : [{ x: cell.x + cell.width - 2, y: cell.y + 2 }, { width: 24, height: 24 }, DOT];
  return { id: 'mark', ...around(middle, size), art, sheer: true };
}

function middleSpots(table: RoutinesTable, { cells, routine, pile, guess }: Middle): RoutinesSpot[] {
  const words = spoken(WORDS);
  const { shared, own } = table.view;
  const { fresh } = table.local;
  const open = own && !isScored(table) ? openCells(FACES, own.routine, shared) : undefined;
  const [heading, text] = own
    ? [fresh ? words.newRoutine : words.yourRoutine, routineName(own.routine)]
    : [words.tenRoutines, words.tapToSee];
  const [guesser, target] = [table.sitters[shared.guess.seat], table.sitters[shared.guess.target]];
  const guessed = shared.guess.routine === NOBODY ? undefined : shared.guess.routine;
  const draw = { move: { type: 'draw' } } as const;
  return [
    {
      id: 'routine',
      ...routine,
      index: routine,
      art: routineCard(heading, text, own?.routine, { fresh }),
      label: own ? words.routineLabel(heading, text) : heading,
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
      label: words.pile(shared.pileSize),
      tap: own && !isScored(table) ? draw : undefined,
      drops: own && table.acting ? { [`seat-${own.seat}`]: draw } : undefined,
    },
    ...shared.grid.map((card, cell) =>
      cellSpot(table, card, cell, at(cells, cell), open?.includes(cell) === false),
    ),
    markOn(table, at(cells, shared.lastCell)),
  ];
}

export function scene(table: RoutinesTable, size: Size): RoutinesSpot[] {
  const { shared, own } = table.view;
  const layout = layOut(size, {
    seatCount: shared.players.length,
    viewer: table.seat,
    exposed: table.exposed !== undefined,
    handSize: own?.hand.length ?? 0,
  });
  return [
    ...layout.places.flatMap((place, seat) => (seat === table.seat ? [] : seatSpots(table, seat, place))),
    ...middleSpots(table, layout),
    ...(own ? handSpots(table, own, at(layout.places, own.seat), zoomOf(size)) : []),
  ];
}
