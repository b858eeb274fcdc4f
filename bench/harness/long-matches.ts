import { at, repeat, selfPlay, type Bot, type Game } from '../../packages/engine/src/index.ts';
import type { Unfinished } from './stock.ts';

/** The option that the Short preset lowers, at the most that it takes. */
function mostRounds({ short, options }: Game): object {
  const [name = ''] = Object.keys(short);
  const control = options[name]?.control;
  return control?.kind === 'range' ? { [name]: control.max } : {};
}

/** A match at the fullest table and with the most rounds, one move from its end. */
export function longest(game: Game, bot: Bot, options: object = {}): Unfinished {
  const players = repeat('normal' as const, game.seats.max);
  const { header, steps } = selfPlay({
    game,
    bot,
    players,
    options: { ...mostRounds(game), ...options },
    seed: 'wake',
  });
  return { header, steps: steps.slice(0, -1) };
}

/** The moves that bring a round no nearer its end, in any game, with the most wasteful first. */
const STALLING = ['discard', 'pass', 'look', 'decline', 'guess', 'makeDraw', 'keep', 'draw'];

/** Every round is dragged out for as long as these moves can do it. */
export function stalled(game: Game, bot: Bot, options: object = {}): Unfinished {
  const choose: Bot['choose'] = ({ view }) => {
    const moves = [...game.legalMoves(view)];
    return STALLING.flatMap((type) => moves.filter((move) => move.type === type))[0] ?? at(moves, 0);
  };
  const flips = 'flipOnDiscard' in game.options ? { flipOnDiscard: 'may' } : {};
  return longest(game, { ...bot, observe: () => undefined, choose }, { ...flips, ...options });
}
