import { at, chunk, type Card, type Game, type Rng, type Seat } from '@facedown/engine';
import { redealer, type TestSpec, type Upcoming } from '@facedown/engine/testing';
import { golf4, golf6, golf8, golf9, golfSudden } from '../game.ts';
import type { Cell, Golf, State } from '../state.ts';

/** Where cards stay down, having seen one gives no right to see it now: old looks and buried discards change too. */
function redeal(state: State, viewer: Seat | undefined, rng: Rng, next: Upcoming<Golf>): State {
  const { rules, players, active, held, stock, discards } = state;
  const { seat: mover, move } = typeof next === 'object' ? next : { seat: undefined, move: undefined };
  const due = next === 'automatic' ? state.due : undefined;
  const lastTurnEnds =
    state.closer !== undefined && move !== undefined && move.type !== 'draw' && state.phase !== 'open';
  const showsGrid = !rules.staysDown && (lastTurnEnds || move?.type === 'knock');

  const isShownByMove = (seat: Seat, slot: number): boolean =>
    seat === mover && (showsGrid || (move !== undefined && 'slot' in move && move.slot === slot));
  const isLookedAt = (seat: Seat, slot: number): boolean =>
    seat === viewer && at(players, seat).looking && slot >= 2;
  const isMarked = (seat: Seat, { seenBy }: Cell): boolean =>
    rules.memoryAid &&
    viewer !== undefined &&
    (seenBy === 'everybody' || (seenBy === 'owner' && seat === viewer));
  const cellStays = (cell: Cell, seat: Seat, slot: number): boolean =>
    cell.up || due === 'score' || isShownByMove(seat, slot) || isLookedAt(seat, slot) || isMarked(seat, cell);
  const showsHeld = move?.type === 'discard' || (move?.type === 'swap' && !rules.staysDown);
  const heldStays = held?.from !== 'stock' || viewer === active || showsHeld;
  const topStays = move?.type === 'draw' && move.from === 'stock' && viewer === active;
  // Taking the top discard uncovers the second, and a restock deals any of them to the drawer.
  const takes = move?.type === 'draw' && move.from === 'discard';
  const buried = !rules.staysDown || due === 'restock' ? 0 : discards.length - (takes ? 2 : 1);

  const withSecrets = (change: (card: Card) => Card): State => ({
    ...state,
    players: players.map((player, seat) => ({
      ...player,
      grid: player.grid.map((cell, slot) =>
        cellStays(cell, seat, slot) ? cell : { ...cell, card: change(cell.card) },
      ),
    })),
    stock: stock.map((card, index) => (topStays && index === stock.length - 1 ? card : change(card))),
    discards: discards.map((card, index) => (index < buried ? change(card) : card)),
    held: held && !heldStays ? { ...held, card: change(held.card) } : held,
  });
  const secrets: Card[] = [];
  withSecrets((card) => {
    secrets.push(card);
    return card;
  });
  return withSecrets(redealer(secrets, rng));
}

function describe({ rules, hole, dealer, players, stock, discards }: State): string {
  const grids = players.map(({ grid, scores }, seat) => {
    const rows = chunk(
      grid.map(({ card, up }) => (up ? card : `(${card})`)),
      rules.columns,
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

export const testSpecs = [golf6, golf9, golfSudden, golf4, golf8].map(testSpecOf);
