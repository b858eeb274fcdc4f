// Seeded matches of every game, for tests of what the board says about them.
import { at, eventsFor, selfPlay, viewOf } from '@facedown/engine';
import type { Bot, Game, GameEvent, Level, Options, Seat } from '@facedown/engine';
import { findGame } from '@facedown/games';
import { contextOf } from '../board/context.ts';
import type { Occupant } from '../board/feed.ts';
import type { GameUi } from '../board/gameUi.ts';
import { Journal } from '../board/journal.ts';
import { uis as golf } from './golf/ui.tsx';
import { uis as routines } from './routines/ui.tsx';
import { uis as skru } from './skru/ui.tsx';
import { uis as thwart } from './thwart/ui.tsx';

export const UIS = { ...golf, ...routines, ...skru, ...thwart };
export const NAMES = ['Ada', 'Bo', 'Cy'];
export const plain = (text: string | undefined) => text?.replace(/[\u2066-\u2069]/g, '');

interface Viewing {
  readonly heard?: boolean;
  /** By seat. */
  readonly states?: Readonly<Record<number, Partial<Occupant>>>;
  readonly relaxed?: boolean;
}

/** A seeded match of three, and any of its steps as any viewer has it. */
export async function matchOf(
  id: keyof typeof UIS,
  options: Options = {},
  players: readonly (Level | 'random')[] = ['normal', 'random', 'normal'],
  bot: Partial<Bot> = {},
) {
  const game = findGame(id) as Game;
  const ui = UIS[id] as object as GameUi;
  const { positions } = selfPlay({
    game,
    bot: { ...(await game.loadBot()), ...bot },
    players,
    options,
    seed: 'words',
  });
  function tableAt(step: number, seat?: Seat, { heard = true, states = {}, relaxed }: Viewing = {}) {
    const { state, events, waiting, result } = at(positions, step < 0 ? positions.length + step : step);
    const view = viewOf(game, state, seat);
    const frame = {
      match: 1,
      step,
      view,
      events: heard ? eventsFor(events, seat) : [],
      heard,
      waiting,
      result,
    };
    const present = { bot: false, away: false, covered: false };
    const occupants = NAMES.map((name, look) => ({ name, look, ...present, ...states[look] }));
    return contextOf(frame, ui.blank, { game, occupants, large: false, live: true, relaxed });
  }
  const stepOf = (type: string, holds: (event: GameEvent) => boolean = () => true) =>
    positions.findIndex(({ events }) => events.some((event) => event.type === type && holds(event)));
  const eventOf = (type: string, step = stepOf(type)) =>
    at(positions, step).events.find((event) => event.type === type);
  const recalled = (from: number, to: number, seat?: Seat) =>
    positions.slice(from, to + 1).map(({ step, events }) => ({ step, events: eventsFor(events, seat) }));
  function spokenAt(step: number, seat?: Seat, viewing?: Viewing) {
    const journal = new Journal(ui);
    journal.record(tableAt(step, seat, viewing), step && !viewing ? tableAt(step - 1, seat) : undefined);
    return plain(journal.speech.value.at(-1)?.text);
  }
  return { ui, positions, tableAt, stepOf, eventOf, recalled, spokenAt };
}

export const [GOLF, SKRU, THWART, ROUTINES] = await Promise.all([
  matchOf('golf6', { holes: 1 }),
  matchOf('skru', { rounds: 2 }),
  matchOf('thwart', { contracts: 'set3 + set2\nset2 + run3\nrun3 + set3\nset2 + set2' }, [
    'easy',
    'easy',
    'easy',
  ]),
  matchOf('routines', { guessPenalty: 'draw' }),
]);
