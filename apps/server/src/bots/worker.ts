import type { Move } from '@facedown/engine';
import { games } from '@facedown/games';
import { solve, type Puzzle } from '@facedown/table';

export default function think(puzzle: Puzzle): Promise<Move> {
  return solve(games, puzzle);
}
