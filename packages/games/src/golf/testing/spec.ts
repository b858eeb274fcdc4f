import { chunk, type Game, type Rng, type Seat } from '@facedown/engine';
import { redealer, type TestSpec, type Upcoming } from '@facedown/engine/testing';
import { golf6, golf9, golfSudden } from '../game.ts';
import { COLUMNS } from '../score.ts';
import type { Golf, State } from '../state.ts';

function redeal(state: State, viewer: Seat | undefined, rng: Rng, next: Upcoming<Golf>): State {
  const move = typeof next === 'object' ? next.move : undefined;
  const placing = move?.type === 'swap' || move?.type === 'discard';
  const lastTurnEnds = state.closer !== undefined && move !== undefined && move.type !== 'draw';

  const cellStays = (seat: Seat, slot: number): boolean =>
    (next === 'automatic' && state.due === 'score') ||
    (seat === state.active && (lastTurnEnds || (move !== undefined && 'slot' in move && move.slot === slot)));
  const heldStays = state.held?.from !== 'stock' || viewer === state.active || placing;
  const topStays = move?.type === 'draw' && move.from === 'stock' && viewer === state.active;

  const loose = topStays ? state.stock.slice(0, -1) : state.stock;
  const draw = redealer(
    [
      ...state.players.flatMap(({ grid }, seat) =>
        grid.filter(({ up }, slot) => !up && !cellStays(seat, slot)).map(({ card }) => card),
      ),
      ...loose,
      ...(state.held && !heldStays ? [state.held.card] : []),
    ],
    rng,
  );
  return {
    ...state,
    players: state.players.map((player, seat) => ({
      ...player,
      grid: player.grid.map((cell, slot) =>
        cell.up || cellStays(seat, slot) ? cell : { ...cell, card: draw() },
      ),
    })),
    stock: [...loose.map(draw), ...state.stock.slice(loose.length)],
    held: state.held && !heldStays ? { ...state.held, card: draw() } : state.held,
  };
}

function describe({ hole, dealer, players, stock, discards }: State): string {
  const grids = players.map(({ grid, scores }, seat) => {
    const rows = chunk(
      grid.map(({ card, up }) => (up ? card : `(${card})`)),
      COLUMNS,
    );
    return `  seat ${seat}: ${rows.map((row) => row.join(' ')).join(' / ')}   scores [${scores.join(' ')}]`;
  });
  return [
    `  hole ${hole}, dealer ${dealer}, stock ${stock.length}, discard ${discards.at(-1)}`,
    ...grids,
  ].join('\n');
}

function testSpecOf(game: Game<Golf>): TestSpec<Golf> {
  return {
    game,
    quick: { holes: 2 },
    cards: ({ players, stock, discards, held }) => [
      ...players.flatMap(({ grid }) => grid.map(({ card }) => card)),
      ...stock,
      ...discards,
      ...(held ? [held.card] : []),
    ],
    redeal,
    describe,
  };
}

export const testSpecs = [golf6, golf9, golfSudden].map(testSpecOf);
