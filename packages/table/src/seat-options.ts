// An option that names a seat, such as who opens, is sent as a position. The table remembers the member instead.
import type { Game, Options } from '@facedown/engine';
import { lineup, phaseOf, seating, type TableState } from './state.ts';

function chosenPositions(state: TableState, game: Game): [option: string, position: number][] {
  return Object.entries(state.options[game.id] ?? {}).flatMap(([option, value]) =>
    game.options[option]?.control.kind === 'seat' && typeof value === 'number' ? [[option, value]] : [],
  );
}

/** Ties each chosen position to whoever has it now. One that is still empty waits for someone to fill it. */
export function bindChoices(state: TableState, games: readonly Game[]): TableState {
  let { chosenMembers } = state;
  for (const game of games) {
    for (const [option, position] of chosenPositions(state, game)) {
      const member = lineup(state)[position];
      const chosen = chosenMembers[game.id];
      if (!member || chosen?.[option] !== undefined) continue;
      chosenMembers = { ...chosenMembers, [game.id]: { ...chosen, [option]: member.id } };
    }
  }
  return chosenMembers === state.chosenMembers ? state : { ...state, chosenMembers };
}

/** For two members who turn out to be one person. */
export function moveChoices(state: TableState, from: number, to: number): TableState {
  const games = Object.entries(state.chosenMembers).map(([game, chosen]) => {
    const options = Object.entries(chosen).map(([option, id]) => [option, id === from ? to : id] as const);
    return [game, Object.fromEntries(options)] as const;
  });
  return { ...state, chosenMembers: Object.fromEntries(games) };
}

export interface ChosenOptions {
  /** With each chosen member's position among the players. */
  readonly options: Options;
  /** The options whose member is not among the players, and which are back at their default. */
  readonly lapsed: readonly string[];
}

/** What the host has set for the match in play, or else for the next. */
export function chosenOptions(state: TableState, game: Game): ChosenOptions {
  const players = phaseOf(state) === 'playing' ? seating(state) : lineup(state).map(({ id }) => id);
  // A later version of the rules may have dropped an option.
  const options = Object.fromEntries(
    Object.entries(state.options[game.id] ?? {}).filter(([name]) => name in game.options),
  );
  const lapsed: string[] = [];
  for (const [option] of chosenPositions(state, game)) {
    const position = players.findIndex((id) => id === state.chosenMembers[game.id]?.[option]);
    if (position >= 0) options[option] = position;
    else {
      delete options[option];
      lapsed.push(option);
    }
  }
  return { options, lapsed };
}
