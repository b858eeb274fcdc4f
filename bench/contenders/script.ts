import type { Move } from '../../packages/games/src/golf/moves.ts';

export const SEATS = [0, 1, 2, 3] as const;
const HOLES = 9;

const STOCK: Move = { type: 'draw', from: 'stock' };
const swap = (slot: number): Move => ({ type: 'swap', slot });

/** Each player's six turns, which is how long a hole usually lasts. They are allowed whatever the cards. */
const TURNS: readonly (readonly Move[])[] = [
  [{ type: 'flip', slot: 0 }, { type: 'flip', slot: 1 }, STOCK, swap(2)],
  [STOCK, { type: 'discard' }],
  [{ type: 'draw', from: 'discard' }, swap(3)],
  [STOCK, swap(0)],
  [STOCK, swap(4)],
  [STOCK, swap(5)],
];

const HOLE = [...TURNS, [{ type: 'ready' } as const]].flatMap((turn) =>
  SEATS.flatMap((place) => turn.map((move) => ({ place, move }))),
);

export const HOLE_MOVES = HOLE.length;

/**
 * The match that every server is sent, with each mover counted from the seat that opens it. Since no move depends on
 * a card, the load needs to decode nothing.
 */
export const SCRIPT = Array.from({ length: HOLES }, (_, hole) =>
  HOLE.map(({ place, move }) => ({ place: place + hole, move })),
)
  .flat()
  .slice(0, -SEATS.length);
