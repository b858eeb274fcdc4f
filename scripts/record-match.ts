/**
 * Prints the record of a match between bots, to keep as a game's golden playthrough.
 *
 *   npx tsx scripts/record-match.ts GAME SEED PLAYERS [OPTIONS]
 *   npx tsx scripts/record-match.ts golf6 golden normal,normal,random '{"holes":2}'
 */
import { at, seal, selfPlay, type Contender } from '../packages/engine/src/index.ts';
import { findGame } from '../packages/games/src/index.ts';

const [id = '', seed = '', players = '', options = '{}'] = process.argv.slice(2);
const game = findGame(id);
if (!game) throw new Error(`There is no game called "${id}".`);

const { header, steps, positions } = selfPlay({
  game,
  bot: await game.loadBot(),
  players: players.split(',') as Contender[],
  options: JSON.parse(options),
  seed,
});
const { result } = at(positions, steps.length);
console.log(
  JSON.stringify(seal({ ...header, steps, ending: result ? { how: 'played', result } : { how: 'stopped' } })),
);
