import type { Bot, Knowledge } from '../bot.ts';
import { eventsFor, seatView, type Game, type GameTypes } from '../game.ts';
import type { Position } from '../match.ts';
import type { Seat } from '../seats.ts';

/** For each position, what a bot in this seat knows by then. */
export function knowledgeThrough<K extends GameTypes, Memory>(
  game: Game<K>,
  bot: Bot<K, Memory>,
  positions: readonly Position<K>[],
  seat: Seat,
): Knowledge<K, Memory>[] {
  let memory = bot.blank;
  return positions.map(({ state, events }) => {
    const view = seatView(game, state, seat);
    memory = bot.observe(memory, view, eventsFor(events, seat));
    return { view, memory };
  });
}
