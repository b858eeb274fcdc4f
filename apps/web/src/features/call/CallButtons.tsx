import { Button } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { sheetOnDemand } from '../room/onDemand.tsx';
import type { InRoom } from '../room/room.ts';
import { hostOf } from './JoinCall.tsx';

const CallSheet = sheetOnDemand(['call'], async () => (await import('./CallSheet.tsx')).CallSheet);

/** The longest host name that the bar has room for. A name is never cut, since what is left could be another's. */
const BAR_LETTERS = 20;

/** The owner's line among the table's settings. */
export function PinCall({ room }: InRoom) {
  const words = spoken('chat');
  if (!room.owning) return null;
  return (
    <Button id="edit-call" icon="call" look="item" onClick={() => room.show(<CallSheet room={room} />)}>
      {room.now.table.settings.callLink ? words.changeCall : words.pinCall}
    </Button>
  );
}

/** For the bar during play. It opens a sheet, so that a stray tap takes nobody out of the game. */
export function CallButton({ room }: InRoom) {
  const link = room.now.table.settings.callLink;
  if (!link) return null;
  const host = hostOf(link);
  const label = spoken('chat').callAt({ host });
  return (
    <button
      type="button"
      class="button quiet bar-call"
      data-testid="call"
      aria-label={label}
      aria-haspopup="dialog"
      title={label}
      onClick={() => room.show(<CallSheet room={room} />)}
    >
      <Icon name="call" />
      {host.length <= BAR_LETTERS && <bdi dir="ltr">{host}</bdi>}
    </button>
  );
}
