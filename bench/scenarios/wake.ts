import { at, repeat, selfPlay, type Bot, type Game } from '../../packages/engine/src/index.ts';
import { games, golf } from '../../packages/games/src/index.ts';
import { startFacedown } from '../harness/facedown.ts';
import { median, type Row } from '../harness/figures.ts';
import { timeJoin, type Join } from '../harness/joining.ts';
import { stockedFolder, type Unfinished } from '../harness/stock.ts';
import type { Scenario } from './scenario.ts';

const WAKES = 8;

/** The option that the Short preset lowers, at the most that it takes. */
function mostRounds({ short, options }: Game): object {
  const [name = ''] = Object.keys(short);
  const control = options[name]?.control;
  return control?.kind === 'range' ? { [name]: control.max } : {};
}

/** A match at the fullest table and with the most rounds, one move from its end. */
function longest(game: Game, bot: Bot, options: object = {}): Unfinished {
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

/** Nobody ever places a card, so that every hole runs to the lap limit with three moves to a turn. */
async function stalledGolf(): Promise<Unfinished> {
  const game: Game = golf.golf6;
  const choose: Bot['choose'] = ({ view }) => {
    const moves = [...game.legalMoves(view)];
    return moves.find(({ type }) => type === 'discard' || type === 'pass') ?? at(moves, 0);
  };
  const bot = { ...(await game.loadBot()), observe: () => undefined, choose };
  return longest(game, bot, { flipOnDiscard: 'may' });
}

async function measure(name: string, match: Unfinished): Promise<Row> {
  const { header, steps } = match;
  const server = await startFacedown({ DATA_DIR: await stockedFolder(WAKES, match) });
  await (await fetch(`${server.url}/healthz`)).text();
  const times: Join[] = [];
  while (times.length < WAKES) times.push(await timeJoin(server, times.length, steps.length));
  await server.stop();
  return {
    Match: name,
    Players: header.names.length,
    Steps: steps.length,
    'First since the start, ms': at(times, 0).ms,
    'Later, ms': median(times.slice(1).map(({ ms }) => ms)),
    'Later, CPU ms': median(times.slice(1).map(({ cpuMs }) => cpuMs)),
  };
}

export const wake: Scenario = {
  about: 'Joining a table that sleeps at the end of its longest match: the most players and the most rounds.',
  limitMinutes: () => 10,
  async run() {
    const rows: Row[] = [];
    for (const game of games) rows.push(await measure(game.id, longest(game, await game.loadBot())));
    rows.push(await measure('golf6, stalled', await stalledGolf()));
    return {
      rows,
      note: 'Normal bots played all but the last, in which every hole was dragged out to the lap limit on purpose.',
    };
  },
};
