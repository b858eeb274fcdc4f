// A finished match that the whole table watches together. Each screen fetches the record, and is told only where to look.
import { Refusal } from '@facedown/engine';
import { mayStandIn, type Situation } from './authority.ts';
import { TABLE_LIMITS } from './limits.ts';
import { peopleAt, type TableState, type Viewpoint } from './state.ts';

/** Only a listed match can be shown: it is over, and everybody has been sent the address of its record. */
export function showReplay(state: TableState, match: number, date: number): TableState {
  if (!state.replays.some((each) => each.match === match)) throw new Refusal('no-such-replay');
  if (state.sharedReplay?.match === match) return state;
  return { ...state, sharedReplay: { match, step: 0, viewpoint: 'all', startedAt: date, movedAt: date } };
}

interface Seek {
  readonly match: number;
  readonly step: number;
  readonly viewpoint?: Viewpoint;
}

/** A seek that arrives after the end does not start it again. */
export function seekReplay(state: TableState, seek: Seek, date: number): TableState {
  const shown = state.sharedReplay;
  if (shown?.match !== seek.match) throw new Refusal('stale');
  const { step, viewpoint = shown.viewpoint } = seek;
  if (step === shown.step && viewpoint === shown.viewpoint) return state;
  return { ...state, sharedReplay: { ...shown, step, viewpoint, movedAt: date } };
}

export function endReplay(state: TableState): TableState {
  return state.sharedReplay ? { ...state, sharedReplay: null } : state;
}

/** Nobody is left who could step through it or end it. */
export function isReplayAbandoned({ state, attendance }: Situation): boolean {
  if (!state.sharedReplay) return false;
  const leaders = peopleAt(state).filter((person) => person.id === state.host || mayStandIn(state, person));
  return leaders.every(({ id }) => attendance.isLongAway(id));
}

/** For a table that wakes: a replay outlasts a restart or a reload, but not the evening. */
export function withoutOldReplay(state: TableState, date: number): TableState {
  const movedAt = state.sharedReplay?.movedAt ?? date;
  return Math.abs(date - movedAt) > TABLE_LIMITS.sharedReplayMs ? endReplay(state) : state;
}
