// A relaxed match goes on while its table sleeps. Each write says when it must next be woken.
import { alertsFor } from './alerts.ts';
import type { Stand } from './live-match.ts';
import { hasSameClock } from './settings.ts';
import { botSeats, isRelaxed, phaseOf, type TableState } from './state.ts';
import type { Table } from './table.ts';

const HOUR_MS = 3_600_000;
/** The warning comes when a quarter of the turn is left, or this if it is less. */
const LONGEST_WARNING_MS = 6 * HOUR_MS;
/** A table that cannot finish what is due is let go after this, and woken again. */
const LONGEST_WAKE_MS = 30_000;

function isRunning(state: TableState): boolean {
  return isRelaxed(state) && phaseOf(state) === 'playing' && !state.paused;
}

/** `next`, with the limit that its turn has. A limit lasts until the turn ends, a pause, or a change of the settings. */
export function withTurnLimit(
  before: TableState,
  next: TableState,
  stand: Stand | undefined,
  date: number,
): TableState {
  const turnMs = next.settings.turnHours * HOUR_MS;
  if (!stand || stand.between || !isRunning(next) || turnMs === 0)
    return next.turnLimit ? { ...next, turnLimit: null } : next;
  const isSameTurn = stand.prompted.length === 0 && hasSameClock(before.settings, next.settings);
  if (isSameTurn && next.turnLimit) return next;
  const endsAt = date + ((isSameTurn && before.pausedClockMs) || turnMs);
  const warnsAt = endsAt - Math.min(turnMs / 4, LONGEST_WARNING_MS);
  return { ...next, turnLimit: { endsAt, warnsAt: warnsAt > date ? warnsAt : 0 } };
}

/** What a pause must keep of this turn's time, at either pace. It is 0 only if the turn has no clock running. */
export function clockLeftMs({ state, autopilot, deps }: Table): number {
  if (!isRelaxed(state)) return autopilot?.turnClock.leftMs ?? 0;
  return state.turnLimit ? Math.max(1, state.turnLimit.endsAt - deps.clock.date()) : 0;
}

/** The date at which something happens without any person, or 0 if a bot or a Ready is awaited. */
export function dueAt(state: TableState, { position, between }: Stand): number | undefined {
  if (!isRunning(state)) return undefined;
  if (between || botSeats(state).some((seat) => position.waiting.includes(seat))) return 0;
  return state.turnLimit ? state.turnLimit.warnsAt || state.turnLimit.endsAt : undefined;
}

async function warnIfNear(table: Table): Promise<void> {
  const { state, match, deps } = table;
  const date = deps.clock.date();
  if (!match || !state.turnLimit?.warnsAt || state.turnLimit.warnsAt > date) return;
  const { endsAt } = state.turnLimit;
  const seats = endsAt > date ? match.position.waiting : [];
  const alerts = alertsFor(table, seats, { kind: 'limit', endsAt }, (seat) => match.since(seat));
  await table.commit({ ...state, turnLimit: { endsAt, warnsAt: 0 } }, { alerts });
}

/** Whether a bot is playing a person's turn. If it was asked to, that is not stored, so the table must stay awake for it. */
export function isPlayingForSomeone({ state, match, autopilot }: Table): boolean {
  return isRunning(state) && !!match?.position.waiting.some((seat) => autopilot?.covers(seat));
}

function isDue(table: Table): boolean {
  const { state, match, deps, isClosed } = table;
  if (isClosed || !match) return false;
  return isPlayingForSomeone(table) || (dueAt(state, match.standAt()) ?? Infinity) <= deps.clock.date();
}

/** Call when the stored date has come. Resolves once the match waits for people again, so that the table may sleep. */
export async function doWhatIsDue(table: Table): Promise<void> {
  await table.inQueue(() => warnIfNear(table));
  table.refresh();
  if (!isDue(table)) return;
  await new Promise<void>((resolve) => {
    const check = (): void => {
      if (!isDue(table)) finish();
    };
    const finish = (): void => {
      cancel();
      table.watchers.delete(check);
      resolve();
    };
    const cancel = table.deps.clock.after(LONGEST_WAKE_MS, finish);
    table.watchers.add(check);
  });
}
