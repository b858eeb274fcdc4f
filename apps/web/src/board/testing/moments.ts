import {
  allSeats,
  eventsFor,
  seatView,
  selfPlay,
  viewOf,
  type Contender,
  type Game,
  type GameTypes,
  type Position,
  type Seat,
} from '@facedown/engine';
import { exposedAt, type Frame, type Occupant } from '../feed.ts';
import type { GameUi, BoardContext } from '../gameUi.ts';
import { settled, contextOf } from '../context.ts';

export interface UiTestSpec<K extends GameTypes, Local> {
  readonly game: Game<K>;
  readonly ui: GameUi<K, Local>;
  /** Keep the match short. */
  readonly options?: Partial<K['options']>;
  /** For options that not every number of players can play with. By default, the fewest, the most and one between. */
  readonly seatCounts?: readonly number[];
  /** Seat 0 plays at random, to reach odd corners. The others play like this; by default, as easy bots. */
  readonly players?: Contender;
  /** Each of the game's cards in English, by the `face` that a piece gives it. By default, the standard deck. */
  readonly cardNames?: () => Readonly<Record<string, string>>;
  /** Whether a piece is a card of this seat's own hand or grid. */
  readonly isOwn: (id: string, seat: Seat) => boolean;
  /** Equal for moves that differ only in form, such as the order of their cards. */
  readonly sameMove?: (move: K['move']) => string;
  /** Excuses a move that takes too many taps to be searched for. Test those apart. */
  readonly tooDeep?: (move: K['move']) => boolean;
}

export interface Moment<K extends GameTypes, Local> {
  readonly title: string;
  /** As the same viewer had it one step earlier. */
  readonly before: BoardContext<K, Local> | undefined;
  /** With all cards up. */
  readonly replay: BoardContext<K, Local>;
  table(settings: { readonly large: boolean; readonly local?: Local }): BoardContext<K, Local>;
}

const SPREAD = 4;

export function occupantsFor(seatCount: number): Occupant[] {
  return allSeats(seatCount).map((seat) => ({
    name: `Player ${seat + 1}`,
    look: seat,
    bot: false,
    away: false,
    covered: false,
  }));
}

export function frameOf<K extends GameTypes>(
  game: Game<K>,
  { state, step, events, waiting, result }: Position<K>,
  viewer: Seat | undefined,
): Frame<K> {
  return {
    match: 1,
    step,
    view: viewOf(game, state, viewer),
    events: eventsFor(events, viewer),
    waiting,
    result,
  };
}

/** A spread of steps, the one with most on the table, and the first of each kind of choice and of event. */
function telling<K extends GameTypes>(game: Game<K>, positions: readonly Position<K>[]): Position<K>[] {
  const kinds = new Map<string, Position<K>>();
  let most = 0;
  for (const position of positions) {
    const view = seatView(game, position.state, position.waiting[0] ?? 0);
    const choice = [...new Set(Array.from(game.legalMoves(view), ({ type }) => type))].join();
    const stretch = Math.floor((position.step * SPREAD) / positions.length);
    for (const kind of [
      `choice ${choice}`,
      `stretch ${stretch}`,
      ...position.events.map(({ type }) => type),
    ]) {
      if (!kinds.has(kind)) kinds.set(kind, position);
    }
    const bulk = JSON.stringify(view).length;
    if (bulk > most) kinds.set('fullest', position);
    most = Math.max(most, bulk);
  }
  return [...new Set([...kinds.values(), ...positions.slice(-1)])];
}

/** Varied moments of one seeded match. Each is seen by the seat to act, and by a spectator or another seat. */
export async function momentsOf<K extends GameTypes, Local>(
  { game, ui, options, players = 'easy' }: UiTestSpec<K, Local>,
  seatCount: number,
): Promise<Moment<K, Local>[]> {
  const contenders = allSeats(seatCount).map((seat) => (seat === 0 ? 'random' : players));
  const { positions } = selfPlay({
    game,
    bot: await game.loadBot(),
    players: contenders,
    options,
    seed: `front ${seatCount}`,
  });
  const chosen = telling(game, positions);
  const occupants = occupantsFor(seatCount);

  return [...allSeats(seatCount), undefined].flatMap((viewer) => {
    let carried = ui.blank;
    let previous: BoardContext<K, Local> | undefined;
    return positions.flatMap((position): Moment<K, Local>[] => {
      const frame = frameOf(game, position, viewer);
      const local = (carried = settled(ui, carried, frame));
      const before = previous;
      previous = contextOf(frame, local, { game, occupants, large: false, live: true });
      const actor = position.waiting[0] ?? 0;
      const onlooker = chosen.indexOf(position) % 2 === 0 ? undefined : (actor + 1) % seatCount;
      if (!chosen.includes(position) || ![actor, onlooker].includes(viewer)) return [];
      return [
        {
          title: `step ${position.step}, ${viewer === undefined ? 'spectator' : `seat ${viewer}`}`,
          before,
          replay: { ...previous, exposed: exposedAt(game, position.state, seatCount) },
          table: (settings) =>
            contextOf(frame, settings.local ?? local, { game, occupants, large: settings.large, live: true }),
        },
      ];
    });
  });
}
