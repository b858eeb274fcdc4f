import { useAttempt } from '../../shared/ui/attempt.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { startMatch } from '../lobby/startMatch.tsx';
import type { InRoom } from '../room/room.ts';

export function Rematch({ room }: InRoom) {
  const { run } = useAttempt();
  return (
    <Button id="rematch" icon="again" look="primary" onClick={() => run(() => startMatch(room))}>
      {spoken('play').rematch}
    </Button>
  );
}
