import { showCode } from '@facedown/client';
import { Button } from '../../shared/ui/controls.tsx';
import type { InRoom } from '../room/room.ts';
import { confirmThen } from '../room/RoomSheet.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { Link } from './Link.tsx';

/** The code and its link. Only for members: a spectator's page never has the code. */
export function Invite({ room }: InRoom) {
  const words = spoken('invite');
  const { code, table } = room.now;
  return (
    <>
      <p class="table-code" dir="ltr" data-testid="table-code">
        {showCode(code)}
      </p>
      {table.settings.locked && <p class="fault">{words.locked}</p>}
      <Link id="invite" label={words.inviteLink} to={{ page: 'table', code }} main />
    </>
  );
}

export function WatchLink({ room }: InRoom) {
  const words = spoken('invite');
  const renew = () => confirmThen(room, words.renewing, () => room.send({ type: 'renewWatchLink' }));
  return (
    <>
      <p class="muted">{words.watchHelp}</p>
      <Link id="watch" label={words.watchLink} to={{ page: 'watch', key: room.now.watchKey }} />
      {room.hosting && (
        <Button id="renew-link" icon="again" look="item" onClick={renew}>
          {words.renew}
        </Button>
      )}
    </>
  );
}
