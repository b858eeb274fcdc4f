import { confirmThen } from '../../features/room/RoomSheet.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { refusalOf } from '../../shared/words/refusals.ts';
import type { InPractice } from './props.ts';

/** It asks first where a stray tap would cost a result: in the day's deal, and once the match is over. */
export function takeBack({ room, table }: InPractice): void {
  const words = spoken('practice');
  const { tookBack, result, spec } = table;
  const isAsked = !tookBack && (!!result || spec.tag?.kind === 'daily');

  async function act(): Promise<void> {
    try {
      await table.takeBack();
      room.toast('news', tookBack || isAsked ? words.takenBack : words.firstTakenBack);
    } catch (error) {
      // The second half of a double tap is stale.
      if (!table.ended && refusalOf(error).code !== 'stale') room.refuse(error);
    }
  }

  room.hide();
  if (!table.canTakeBack) room.toast('news', words.nothingToTakeBack);
  else if (isAsked) confirmThen(room, words.takingBack, act);
  else void act();
}

export function TakeBackButton(props: InPractice) {
  const label = spoken('practice').takeBack;
  void props.room.now;
  return (
    <button
      type="button"
      class="button quiet round"
      data-testid="take-back"
      aria-label={label}
      aria-disabled={!props.table.canTakeBack}
      title={label}
      onClick={() => takeBack(props)}
    >
      <Icon name="undo" />
    </button>
  );
}
