import { Rematch } from '../../features/play/Rematch.tsx';
import { beginPractice } from '../../features/practice/begin.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import type { InPractice } from './props.ts';

/** The rematch of a fixed deal is an ordinary match, so it goes to its game's slot, and the fixed one stays as it ended. */
export function PlayAgain({ room, table: { spec } }: Omit<InPractice, 'slot'>) {
  if (!spec.tag) return <Rematch room={room} />;
  const { game, options, players, rulesVersion } = spec;
  return (
    <Button
      id="rematch"
      icon="again"
      look="primary"
      onClick={() => beginPractice(game, { game, options, players, rulesVersion })}
    >
      {spoken('play').rematch}
    </Button>
  );
}
