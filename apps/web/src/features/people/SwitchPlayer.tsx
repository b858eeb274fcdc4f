import { reopenTable } from '../../shared/browser/navigation.ts';
import { chooseSeat } from '../../shared/stored/chosenSeat.ts';
import { hasChoiceAt, newPersonId } from '../../shared/stored/people.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import type { InRoom } from '../room/room.ts';
import { playAs } from './WhoIsPlaying.tsx';

/** The menu's line for handing this device to another person. It puts the cards away before it asks who that is. */
export function SwitchPlayer({ room }: InRoom) {
  const words = spoken('people');
  const { code } = room.remote;
  const hasOthers = hasChoiceAt(code);

  function handOver(): void {
    room.leaving = true;
    void room.remote.close();
    if (!hasOthers) return playAs(code, newPersonId());
    chooseSeat(undefined);
    reopenTable(code);
  }

  return (
    <Button
      id={hasOthers ? 'switch-seat' : 'add-player'}
      icon={hasOthers ? 'people' : 'plus'}
      look="item"
      onClick={handOver}
    >
      {hasOthers ? words.switchPlayer : words.addPlayer}
    </Button>
  );
}
