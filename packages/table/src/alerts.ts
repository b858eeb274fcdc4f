import { at, type Seat } from '@facedown/engine';
import type { Attendance } from './attendance.ts';
import { memberNumbered, type TableState } from './state.ts';

/** News for someone who is not looking. It holds nothing that a spectator could not see. */
export interface Alert {
  readonly tokenHash: string;
  readonly kind: 'turn' | 'nudge' | 'match' | 'limit';
  /** The same for one kind in one turn, so that it can be sent once however often it is raised. */
  readonly key: string;
  readonly game: string;
  readonly title: string;
  /** The name of whoever nudged or dealt. */
  readonly by?: string;
  /** For a limit, the date at which it runs out. */
  readonly endsAt?: number;
}

/** One for each of these seats that has a person who is not looking. `turnOf` is the step at which its turn began. */
export function alertsFor(
  { state, attendance }: { readonly state: TableState; readonly attendance: Pick<Attendance, 'isLooking'> },
  seats: readonly Seat[],
  news: Pick<Alert, 'kind' | 'by' | 'endsAt'>,
  turnOf: (seat: Seat) => number,
): Alert[] {
  return seats.flatMap((seat) => {
    const { bot, tokenHash } = memberNumbered(state, at(state.match?.seats ?? [], seat));
    if (bot || attendance.isLooking(tokenHash)) return [];
    const key = `${news.kind} ${state.matches} ${turnOf(seat)}`;
    return [{ ...news, tokenHash, key, game: state.game, title: state.settings.title }];
  });
}
