import { eventsFor, viewOf } from '@facedown/engine';
import { decodeTableView, encodeTableView } from '@facedown/protocol';
import { tableViewOf, type Table } from '@facedown/table';
import type { Shown } from './messages.ts';

/** What a server would send to the table's one person, and no more. Their id is their seat. */
export function shownOf(table: Table): Omit<Shown, 'fresh' | 'facts'> {
  const { match, state, deps } = table;
  const seat = state.host;
  return {
    welcome: { member: seat, watchKey: '', replays: state.replays, now: deps.clock.now() },
    table: decodeTableView(encodeTableView(tableViewOf(table))),
    step: match?.position.step ?? 0,
    latest: match && {
      view: viewOf(match.game, match.position.state, seat),
      events: eventsFor(match.position.events, seat),
      waiting: match.position.waiting,
    },
  };
}
