import { Switch } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import type { InRoom } from '../room/room.ts';

/** Everybody sees it. It gives the code to spectators, so a stand-in cannot change it. */
export function ShowCodeSwitch({ room, id }: InRoom & { readonly id: string }) {
  const words = spoken('lobby');
  const change = (showCode: boolean) => room.send({ type: 'configure', settings: { showCode } });
  return (
    <Switch
      id={id}
      label={words.showCode}
      help={words.showCodeHelp}
      value={room.now.table.settings.showCode}
      onChange={room.owning ? change : undefined}
    />
  );
}
