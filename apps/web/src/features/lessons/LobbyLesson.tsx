import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameUi } from '../../board/gameUi.ts';
import { differences } from '../../board/houseRules.ts';
import { useBack } from '../../shared/browser/back.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import type { InRoom } from '../room/room.ts';
import { rulesAt } from '../rules/choices.ts';
import { LessonScreen } from './LessonScreen.tsx';

interface Props extends InRoom {
  readonly ui: GameUi | undefined;
  readonly onLeave: () => void;
  readonly children: ComponentChildren;
}

/** A lesson in the lobby's place. The table stays connected, and this says why when the table ends the lesson. */
export function LobbyLesson({ room, ui, onLeave, children }: Props) {
  const words = spoken('lessons');
  const { current: game } = useRef(room.now.table.game);
  const hasHouseRules = !!ui && room.now.table.game === game && differences(rulesAt(room, ui)).length > 0;
  useBack(onLeave, { open: true });
  useLayoutEffect(
    () => () => {
      const { frame, table } = room.remote;
      const cause = frame ? 'dealt' : table.game === game ? room.hosting && 'hosting' : 'changed';
      if (cause) room.toast('urgent', words.calledBack[cause]);
    },
    [room],
  );
  const back = (taught: string) => (
    <>
      {(taught !== game || hasHouseRules) && <p class="lesson-caveat">{words.otherRules}</p>}
      <Button id="lesson-back" look="primary" onClick={onLeave}>
        {words.backToTable}
      </Button>
    </>
  );
  return (
    <LessonScreen game={game} note={words.seatKept} onLeave={onLeave} offer={back}>
      {children}
    </LessonScreen>
  );
}
