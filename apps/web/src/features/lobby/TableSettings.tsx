import type { Settings } from '@facedown/client';
import { Choice, Fold, Switch } from '../../shared/ui/controls.tsx';
import { PinCall } from '../call/CallButtons.tsx';
import type { InRoom } from '../room/room.ts';
import { spoken } from '../../shared/words/locale.ts';
import { ShowCodeSwitch } from './ShowCodeSwitch.tsx';
import { TableTitle } from './TableTitle.tsx';

const CLOCKS = [0, 15, 30, 60, 120, 300];
const TURN_HOURS = [0, 1, 4, 12, 24, 48, 72, 168, 336];
const PACES = ['live', 'relaxed'] as const;
const HINTS = ['solo', 'on', 'off'] as const;

function clockName(seconds: number): string {
  const words = spoken('lobby').clockValue;
  if (seconds === 0) return words.off;
  return seconds % 60 === 0 ? words.minutes({ minutes: seconds / 60 }) : words.seconds({ seconds });
}

function limitName(hours: number): string {
  const words = spoken('lobby').limitValue;
  if (hours === 0) return words.none;
  return hours % 24 === 0 ? words.days({ days: hours / 24 }) : words.hours({ hours });
}

/** Everybody sees them, and the host can change them. */
export function TableSettings({ room }: InRoom) {
  const words = spoken('lobby');
  const { settings } = room.now.table;
  // Someone often stands in at a relaxed table, and must not be able to hurry those who are away.
  const setsPace = { allowed: room.relaxed ? room.owning : room.hosting };

  function bound<Name extends keyof Settings>(name: Name, { allowed } = { allowed: room.hosting }) {
    const change = (value: Settings[Name]) => room.send({ type: 'configure', settings: { [name]: value } });
    return { id: `setting-${name}`, value: settings[name], onChange: allowed ? change : undefined };
  }

  return (
    <div class="lines">
      <Choice
        {...bound('pace', setsPace)}
        label={words.pace}
        help={words.paceHelp[settings.pace]}
        values={PACES}
        word={(pace) => words.paces[pace]}
      />
      {room.relaxed ? (
        <Choice
          key="limit"
          {...bound('turnHours', setsPace)}
          label={words.limit}
          help={settings.turnHours > 0 ? words.clockHelp : words.noLimitHelp}
          values={TURN_HOURS}
          word={limitName}
        />
      ) : (
        <Choice
          key="clock"
          {...bound('turnSeconds')}
          label={words.clock}
          help={words.clockHelp}
          values={CLOCKS}
          word={clockName}
        />
      )}
      <TableTitle room={room} />
      <PinCall room={room} />
      <Fold id="more-settings" icon="settings" label={words.moreSettings}>
        <div class="lines">
          <Choice
            {...bound('hints')}
            label={words.hints}
            values={HINTS}
            word={(value) => words.hintValues[value]}
          />
          <Switch {...bound('locked')} label={words.lock} help={words.lockHelp} />
          <Switch {...bound('spectatorChat')} label={words.spectatorChat} />
          <ShowCodeSwitch room={room} id="setting-showCode" />
        </div>
      </Fold>
    </div>
  );
}
