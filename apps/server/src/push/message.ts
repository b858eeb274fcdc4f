import type { PushMessage } from '@facedown/protocol';
import { holderOf, phaseOf, type TableState } from '@facedown/table';
import type { Queued } from '../storage/outbox.ts';
import { placeId } from '../storage/subscriptions.ts';

/** How long an alert is worth delivering, at each pace. */
const LIFE_MS = { live: 15 * 60_000, relaxed: 7 * 86_400_000 };
/** Of several that are true, the first of these is sent. */
const FIRST_TO_LAST = ['limit', 'nudge', 'turn', 'match'] as const;

export interface Outgoing {
  readonly message: PushMessage;
  readonly expiresAt: number;
  readonly urgency: 'normal' | 'high';
}

interface Stored {
  readonly state: TableState;
  readonly waiting: readonly number[];
}

/** The one notification for all that is queued for a person. Nothing if none of it is still true of the table. */
export function compose(
  queued: readonly Queued[],
  tokenHash: string,
  { state, waiting }: Stored,
  now: number,
): Outgoing | undefined {
  const member = holderOf(state, tokenHash);
  if (!member || phaseOf(state) !== 'playing') return undefined;
  const { pace, title } = state.settings;
  const isAwaited = waiting.includes(member.id);
  const endsAt = isAwaited ? state.turnLimit?.endsAt : undefined;
  const expiryOf = ({ at }: Queued): number => Math.min(at + LIFE_MS[pace], endsAt ?? Infinity);
  const isTrue = ({ kind }: Queued): boolean => {
    if (kind === 'match') return !!state.match?.seats.includes(member.id);
    return isAwaited && (kind !== 'limit' || endsAt !== undefined);
  };
  const current = queued.filter((alert) => isTrue(alert) && expiryOf(alert) > now);
  const [alert] = FIRST_TO_LAST.flatMap((kind) => current.filter((each) => each.kind === kind));
  if (!alert) return undefined;
  const isDeal = alert.kind === 'turn' && current.some(({ kind }) => kind === 'match');
  return {
    message: {
      kind: isDeal ? 'deal' : alert.kind,
      place: placeId(tokenHash),
      game: state.game,
      title,
      name: member.name,
      by: alert.kind === 'nudge' ? alert.by : undefined,
      endsAt,
    },
    expiresAt: expiryOf(alert),
    // A phone that is saving its battery holds back all but the urgent.
    urgency: pace === 'live' || alert.kind === 'limit' ? 'high' : 'normal',
  };
}
