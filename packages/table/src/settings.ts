import { readCallLink } from './call-link.ts';
import { TABLE_LIMITS } from './limits.ts';
import type { Settings, TableState } from './state.ts';
import { oneLine } from './text.ts';

/** Whether a turn has the same time under both. If not, its clock starts again. */
export function hasSameClock(a: Settings, b: Settings): boolean {
  const limit = a.pace === 'live' ? 'turnSeconds' : 'turnHours';
  return a.pace === b.pace && a[limit] === b[limit];
}

/** `nextLine` is the id that the next chat line will have. */
export function configure(state: TableState, change: Partial<Settings>, nextLine: number): TableState {
  const title = oneLine(change.title ?? state.settings.title, 'title', TABLE_LIMITS.titleLength);
  const callLink = change.callLink === undefined ? state.settings.callLink : readCallLink(change.callLink);
  const settings = { ...state.settings, ...change, title, callLink };
  return {
    ...state,
    settings,
    pausedClockMs: hasSameClock(settings, state.settings) ? state.pausedClockMs : 0,
    chatPublicFrom: state.settings.spectatorChat ? state.chatPublicFrom : nextLine,
  };
}
