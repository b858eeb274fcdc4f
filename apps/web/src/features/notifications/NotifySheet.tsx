import type { Refusal } from '@facedown/engine';
import { Icon, type IconName } from '../../shared/ui/Icon.tsx';
import { leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { refusalLine } from '../../shared/words/refusals.ts';
import type { InRoom } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import './notifications.css';
import { ReminderButton } from './ReminderButton.tsx';
import { useNotifications, type Status } from './useNotifications.ts';

const OCCASIONS = { turn: 'play', match: 'again', nudge: 'bell', limit: 'clock' } satisfies Record<
  string,
  IconName
>;

interface Hindrance {
  readonly name: string;
  readonly why: string;
  readonly fix: string;
}

function hindranceOf(status: Status, refusal: Refusal | undefined): Hindrance | undefined {
  const { cannot, unlisted } = spoken('notifications');
  const name = refusal?.code ?? status;
  if (name === 'push-service-unlisted')
    return {
      name,
      why: unlisted.why,
      fix: unlisted.fix({ host: leftToRight(String(refusal?.detail.host)) }),
    };
  return Object.hasOwn(cannot, name) ? { name, ...cannot[name as keyof typeof cannot] } : undefined;
}

function Occasions({ room, isOn }: InRoom & { readonly isOn: boolean }) {
  const words = spoken('notifications');
  const { pace, turnHours } = room.now.table.settings;
  const hasLimit = pace === 'relaxed' && turnHours > 0;
  const occasions = Object.entries(OCCASIONS).filter(([occasion]) => hasLimit || occasion !== 'limit');
  return (
    <>
      <p>{isOn ? words.told : words.offer}</p>
      <ul class="plain-list notify-occasions">
        {occasions.map(([occasion, icon]) => (
          <li key={occasion}>
            <Icon name={icon} />
            {words.when[occasion as keyof typeof OCCASIONS]}
          </li>
        ))}
      </ul>
    </>
  );
}

/** Turns this device's notifications for this seat on or off, or says why it can have none. */
export function NotifySheet({ room }: InRoom) {
  const words = spoken('notifications');
  const { status, busy, refusal, recheck, turnOn, turnOff } = useNotifications(
    room.now.code,
    room.now.token ?? '',
  );
  const hindrance = hindranceOf(status, refusal);
  const isOn = status === 'on';
  const actions: Partial<Record<Status, readonly [string, string, () => unknown]>> = {
    on: ['off', words.turnOff, turnOff],
    off: ['on', words.turnOn, turnOn],
    denied: ['again', words.checkAgain, recheck],
    checking: ['again', refusal ? words.checkAgain : words.checking, recheck],
  };
  const [id, label, act] = actions[status] ?? [];
  return (
    <RoomSheet room={room} name="notifications" title={words.title}>
      {!hindrance && <Occasions room={room} isOn={isOn} />}
      <div
        role="status"
        class="notify-status"
        data-testid="notify-status"
        data-status={hindrance?.name ?? status}
      >
        {hindrance && (
          <div class="notify-note">
            <Icon name="warning" />
            <strong>{hindrance.why}</strong>
            <p>{hindrance.fix}</p>
          </div>
        )}
        {isOn && (
          <div class="notify-note good">
            <Icon name="check" />
            <strong>{words.on}</strong>
          </div>
        )}
        {refusal && !hindrance && <p class="fault">{refusalLine(refusal)}</p>}
      </div>
      {act && (
        <button
          type="button"
          class={isOn ? 'button' : 'button primary wide'}
          data-testid={`notify-${id}`}
          aria-disabled={busy}
          onClick={act}
        >
          {label}
        </button>
      )}
      <p class="muted">{hindrance ? words.instead : words.discreet}</p>
      {hindrance && <ReminderButton room={room} />}
    </RoomSheet>
  );
}
