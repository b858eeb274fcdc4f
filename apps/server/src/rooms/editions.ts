// A client works out its legal moves and reads events by its own copy of the rules, so it must know the table's.
import { defaultOptions, Refusal } from '@facedown/engine';
import { CLIENT_EDITION } from '@facedown/protocol';
import { gameNamed, type Table } from '@facedown/table';

export interface WithEdition {
  /** As the client gave it. */
  readonly edition?: number;
}

/** Whether a client can play the match on a table, or in the lobby the one to come. */
export function knowsRules({ edition = 1 }: WithEdition, { state, match, deps }: Table): boolean {
  if (edition >= CLIENT_EDITION) return true;
  const game = match?.game ?? gameNamed(deps.games, state.game);
  const options = { ...defaultOptions(game.options, game.seats.min), ...state.options[game.id] };
  const changesPlay = Object.entries(game.options)
    .filter(([name]) => !game.optionsForAnyClient?.includes(name))
    .some(([name, { inOlderRecords }]) => inOlderRecords !== undefined && options[name] !== inOlderRecords);
  return !changesPlay && !game.needsLaterClient?.(options);
}

/** `table-broken` is the one code at which the first release's client stops trying, and yet keeps its token. */
export function checkEdition(client: WithEdition, table: Table): void {
  if (!knowsRules(client, table)) throw new Refusal('table-broken', { why: 'client-too-old' });
}
