import type { Settings } from '@facedown/client';
import { Choice, Switch } from '../../shared/ui/controls.tsx';
import type { InRoom } from '../room/room.ts';
import { spoken } from '../../shared/words/locale.ts';

const CLOCKS = [0, 15, 30, 60, 120, 300];
const HINTS = ['solo', 'on', 'off'] as const;

function clockName(seconds: number): string {
  const words = spoken('lobby').clockValue;
  if (seconds === 0) return words.off;
  return seconds % 60 === 0 ? words.minutes({ minutes: seconds / 60 }) : words.seconds({ seconds });
}

/** Everybody sees them, and the host can change them. */
export function TableSettings({ room }: InRoom) {
  const words = spoken('lobby');
  const { settings } = room.now.table;

  function bound<Name extends keyof Settings>(name: Name) {
    const change = (value: Settings[Name]) => room.send({ type: 'configure', settings: { [name]: value } });
    return { id: `setting-${name}`, value: settings[name], onChange: room.hosting ? change : undefined };
  }

  return (
    <div class="lines">
      <Choice
        {...bound('turnSeconds')}
        label={words.clock}
        help={words.clockHelp}
        values={CLOCKS}
        word={clockName}
      />
      <Choice
        {...bound('hints')}
        label={words.hints}
        values={HINTS}
        word={(value) => words.hintValues[value]}
      />
      <Switch {...bound('locked')} label={words.lock} help={words.lockHelp} />
      <Switch {...bound('spectatorChat')} label={words.spectatorChat} />
    </div>
  );
}
