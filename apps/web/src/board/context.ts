import type { Game, GameTypes, Seat } from '@facedown/engine';
import { isolate } from '../shared/words/grammar.ts';
import type { Frame, Occupant } from './feed.ts';
import type { GameUi, BoardContext } from './gameUi.ts';

export interface BoardConfig<K extends GameTypes> {
  readonly game: Game<K>;
  readonly occupants: readonly Occupant[];
  readonly large: boolean;
  /** Moves can be sent: the table is neither paused nor a replay. */
  readonly live: boolean;
  readonly relaxed?: boolean;
}

export function contextOf<K extends GameTypes, Local>(
  frame: Frame<K>,
  local: Local,
  { game, occupants, large, live, relaxed = false }: BoardConfig<K>,
): BoardContext<K, Local> {
  const seat = frame.view.own?.seat;
  const acting = live && seat !== undefined && frame.waiting.includes(seat);
  const table: BoardContext<K, Local> = {
    ...frame,
    game,
    occupants,
    local,
    seat,
    acting,
    large,
    relaxed,
    name: (each) => isolate(occupants[each]?.name ?? String(each + 1)),
    allows: (move) => refusalAt(table, move) === undefined,
  };
  return table;
}

export function refusalAt<K extends GameTypes>(
  { game, view, acting, result }: BoardContext<K>,
  move: K['move'],
): string | undefined {
  if (result) return 'match-over';
  if (!acting || !view.own) return 'not-your-turn';
  return game.refusal({ shared: view.shared, own: view.own }, move);
}

export function settled<K extends GameTypes, Local>(
  ui: GameUi<K, Local>,
  local: Local,
  frame: Frame<K>,
): Local {
  return ui.settle ? ui.settle(local, frame) : ui.blank;
}

/** A round has been scored, and its cards are still on the table. */
export function isScored<K extends GameTypes>({ game, view, result }: BoardContext<K>): boolean {
  return result !== undefined || game.progress(view.shared).between;
}

/** A seat's side, where the game is played in teams. */
export function sideAt<K extends GameTypes>({ game, view }: BoardContext<K>, seat: Seat): number | undefined {
  return game.progress(view.shared).sides?.[seat];
}

/** One text for equal moves, whatever the order of their fields. */
export function moveKey(move: object): string {
  return JSON.stringify(move, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
