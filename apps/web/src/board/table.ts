import type { Game, Kinds } from '@facedown/engine';
import { isolate } from '../words/grammar.ts';
import type { Frame, Occupant } from './feed.ts';
import type { Front, Table } from './front.ts';

export interface Setting<K extends Kinds> {
  readonly game: Game<K>;
  readonly sitters: readonly Occupant[];
  readonly large: boolean;
  /** Moves can be sent: the table is neither paused nor a replay. */
  readonly live: boolean;
}

export function tableOf<K extends Kinds, Local>(
  frame: Frame<K>,
  local: Local,
  { game, sitters, large, live }: Setting<K>,
): Table<K, Local> {
  const seat = frame.view.own?.seat;
  const acting = live && seat !== undefined && frame.waiting.includes(seat);
  const table: Table<K, Local> = {
    ...frame,
    game,
    sitters,
    local,
    seat,
    acting,
    large,
    name: (each) => isolate(sitters[each]?.name ?? String(each + 1)),
    allows: (move) => refusalAt(table, move) === undefined,
  };
  return table;
}

export function refusalAt<K extends Kinds>(
  { game, view, acting, result }: Table<K>,
  move: K['move'],
): string | undefined {
  if (result) return 'match-over';
  if (!acting || !view.own) return 'not-your-turn';
  return game.refusal({ shared: view.shared, own: view.own }, move);
}

export function settled<K extends Kinds, Local>(
  front: Front<K, Local>,
  local: Local,
  frame: Frame<K>,
): Local {
  return front.settle ? front.settle(local, frame) : front.blank;
}

/** A round has been scored, and its cards are still on the table. */
export function isScored<K extends Kinds>({ game, view, result }: Table<K>): boolean {
  return result !== undefined || game.progress(view.shared).between;
}

/** One text for equal moves, whatever the order of their fields. */
export function moveKey(move: object): string {
  return JSON.stringify(move, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
