import { useAttempt } from '../../shared/ui/attempt.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { obstacle } from '../lobby/Start.tsx';
import type { InRoom } from '../room/room.ts';

/** Deals again, or opens the lobby if those now at the table do not fit the game. */
export function Rematch({ room }: InRoom) {
  const { run } = useAttempt();
  const again = () =>
    room.send(obstacle(room) ? { type: 'chooseGame', game: room.now.table.game } : { type: 'start' });
  return (
    <Button id="rematch" icon="again" look="primary" onClick={() => run(again)}>
      {spoken('play').rematch}
    </Button>
  );
}
