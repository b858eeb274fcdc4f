import type { GameTypes, Seat } from '@facedown/engine';
import { compose } from '../compose.ts';
import type { GameUi, TapEffect } from '../gameUi.ts';
import type { Surface } from '../layout/geometry.ts';
import type { Moment } from './moments.ts';

/** Where a player's taps have led, short of a move. */
export interface TapState<Local> {
  readonly local: Local;
  readonly enlarged: Seat | undefined;
  readonly turnedTo?: Seat;
}

/** Searches outward through taps and buttons, which is all that a keyboard has, and yields each state with its moves. */
export function* explore<K extends GameTypes, Local>(
  ui: GameUi<K, Local>,
  moment: Moment<K, Local>,
  size: Surface,
  limit: number,
) {
  const states: TapState<Local>[] = [{ local: moment.table({ large: false }).local, enlarged: undefined }];
  const visited = new Set([JSON.stringify(states[0])]);
  for (const [count, state] of states.entries()) {
    if (count === limit) return;
    const table = { ...moment.table({ large: false, local: state.local }), turnedTo: state.turnedTo };
    const panel = ui.panel?.(table);
    const offered: (TapEffect<K, Local> | undefined)[] = panel
      ? [...(panel.choices ?? []).map(({ effect }) => effect), panel.close]
      : [
          ...compose(ui, table, size, state.enlarged).map(({ tap }) => tap),
          ...ui.actions(table).map(({ effect }) => effect),
        ];
    for (const effect of offered) {
      if (!effect || effect.move) continue;
      const next = {
        local: effect.local === undefined ? state.local : effect.local,
        enlarged: effect.enlarge,
        turnedTo: effect.turnTo ?? state.turnedTo,
      };
      const key = JSON.stringify(next);
      if (!visited.has(key)) states.push(next);
      visited.add(key);
    }
    yield { ...state, moves: offered.flatMap((effect) => effect?.move ?? []) };
  }
}
