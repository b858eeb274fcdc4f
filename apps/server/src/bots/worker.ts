import type { Move } from '@facedown/engine';
import { games } from '@facedown/games';
import { solve, type Puzzle } from '@facedown/table';

// Node remembers an import that failed. Failing here ends the thread, and the next one starts afresh.
await Promise.all(games.map((game) => game.loadBot()));

export default function think(puzzle: Puzzle): Promise<Move> {
  return solve(games, puzzle);
}
