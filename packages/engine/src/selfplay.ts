import type { Bot, Level } from './bot.ts';
import { eventsFor, seatView, type Game, type GameTypes } from './game.ts';
import { at } from './lists.ts';
import { allowedMove, apply, begin, type MoveStep, type Position } from './match.ts';
import { resolveOptions } from './options.ts';
import { hashText } from './hash.ts';
import { RECORD_FORMAT, type MatchHeader } from './record.ts';
import { pick, seededRng } from './rng.ts';
import { botKey, chanceOf, commitTo, matchSeed } from './seed.ts';

/** A bot's level, or a player who picks uniformly among the listed moves. */
export type Contender = Level | 'random';

export interface Fixture<K extends GameTypes> {
  readonly game: Game<K>;
  readonly bot: Bot<K>;
  /** One for each seat. */
  readonly players: readonly Contender[];
  readonly options?: object;
  /** Any text. The same fixture always plays the same match. */
  readonly seed: string;
}

export interface Played<K extends GameTypes> {
  readonly header: MatchHeader;
  readonly steps: readonly MoveStep<K>[];
  /** One more than the steps: the first is the deal. */
  readonly positions: readonly Position<K>[];
}

/** Plays a whole match between bots, each told only what its seat would be told at a table. */
export function selfPlay<K extends GameTypes>({
  game,
  bot,
  players,
  options = {},
  seed,
}: Fixture<K>): Played<K> {
  const serverSeed = hashText(seed);
  const resolved = resolveOptions(game.options, options, players.length);
  const header: MatchHeader = {
    format: RECORD_FORMAT,
    game: game.id,
    rulesVersion: game.rulesVersion,
    options: resolved,
    names: players.map((player, seat) => `${player} ${seat + 1}`),
    shuffle: { commitment: commitTo(serverSeed), serverSeed, contributions: players.map(() => '') },
  };
  const key = matchSeed(header.shuffle);
  const chance = chanceOf(key);
  const order = seededRng(`${seed}:order`);
  const memories = players.map(() => bot.blank);
  const steps: MoveStep<K>[] = [];
  let position = begin(game, resolved, players.length, chance);
  const positions = [position];

  while (!position.result) {
    const { state, events } = position;
    const shared = game.shared(state);
    players.forEach((player, seat) => {
      if (player === 'random') return;
      memories[seat] = bot.observe(
        memories[seat],
        { shared, own: game.own(state, seat) },
        eventsFor(events, seat),
      );
    });
    const seat = pick(position.waiting, order);
    const level = at(players, seat);
    const view = seatView(game, state, seat);
    const chosen =
      level === 'random'
        ? pick([...game.legalMoves(view)], order)
        : bot.choose(
            { view, memory: memories[seat] },
            { level, covering: false },
            seededRng(botKey(key, seat, position.step)),
          );
    const step: MoveStep<K> = { by: 'bot', seat, move: allowedMove(game, position, seat, chosen) };
    position = apply(game, position, step, chance);
    steps.push(step);
    positions.push(position);
  }
  return { header, steps, positions };
}
