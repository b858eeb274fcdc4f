import type { PracticeTable } from '@facedown/practice';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { useSpeaker } from '../../board/sound/speaker.ts';
import { Play } from '../../features/play/Play.tsx';
import { keepWanted } from '../../features/practice/begin.ts';
import { botPaceMs } from '../../features/practice/open.ts';
import { unsavedRecords } from '../../features/practice/records.ts';
import { useResults } from '../../features/results/useResults.ts';
import { Room } from '../../features/room/room.ts';
import { Toasts } from '../../features/room/Toasts.tsx';
import { gameName, loadUi } from '../../games/index.ts';
import { reloadHolds, usePart } from '../../shared/browser/upgrade.ts';
import { Bar, BarButton } from '../../shared/ui/Bar.tsx';
import { Button } from '../../shared/ui/controls.tsx';
import { Waiting } from '../../shared/ui/MessagePage.tsx';
import { Overdue } from '../../shared/ui/Overdue.tsx';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { replaceMatch, type Entry } from './entry.ts';
import { MatchEnd } from './MatchEnd.tsx';
import { PlayAgain } from './PlayAgain.tsx';
import { PracticeMenu } from './PracticeMenu.tsx';
import type { InPractice } from './props.ts';
import { TakeBackButton } from './TakeBack.tsx';
import { Trouble } from './Trouble.tsx';

function noteOf({ spec, isSaved, tookBack }: PracticeTable): string {
  const words = spoken('practice');
  const bots = spec.players.flatMap(({ bot }) => bot || []);
  const level = new Set(bots).size === 1 ? String(bots[0]) : 'mixed';
  const kind = spec.tag ? words.kinds[spec.tag.kind] : words.against({ count: bots.length, level });
  return [!isSaved && words.notSaved, kind, tookBack && words.tookBack].filter(Boolean).join(' · ');
}

/** Lies over the match that a new one would replace. */
function Unfinished({ room, slot }: InPractice) {
  const words = spoken('practice');
  function carryOn(): void {
    keepWanted(slot, undefined);
    room.hide();
  }
  return (
    <Sheet name="unfinished" title={words.unfinished} onClose={carryOn}>
      <p>{words.unfinishedHelp}</p>
      <div class="buttons">
        <Button id="start-afresh" onClick={() => replaceMatch(slot)}>
          {words.startNew}
        </Button>
        <Button id="carry-on" look="primary" onClick={carryOn}>
          {words.carryOn}
        </Button>
      </div>
    </Sheet>
  );
}

/** A practice match on the table's own screens. */
export function MatchView({ slot, table, isInTheWay }: Entry & { readonly slot: string }) {
  const words = spoken('practice');
  const room = useMemo(() => new Room(table), [table]);
  const { frame, phase, ended } = room.now;
  const { game } = table.spec;
  const ui = usePart(game, () => loadUi(game));
  const props = { room, table, slot };
  const onHint = useResults(room, table, slot, ui);
  useSpeaker();

  useLayoutEffect(() => {
    if (isInTheWay) room.show(<Unfinished {...props} />);
    return table.onEnd(({ id }) => {
      if (table.isSaved) return;
      table.record(id).then(
        (json) => unsavedRecords.set(id, json),
        () => {},
      );
    });
  }, [room]);
  useEffect(() => void table.setBotPace(botPaceMs.value).catch(() => {}), [botPaceMs.value]);
  useEffect(() => {
    if (table.isSaved) return undefined;
    room.toast('urgent', words.notSavedNews);
    reloadHolds.add(room);
    return () => void reloadHolds.delete(room);
  }, [table.isSaved]);

  if (ended === 'discarded' || !frame) return <Waiting />;
  if (ended) return <Trouble slot={slot} code={ended} />;
  const openMenu = () => room.show(<PracticeMenu {...props} ui={ui} />);
  return (
    <div class="screen fitted" data-screen="play" data-phase={phase} data-practice>
      <Bar
        title={gameName(game)}
        note={noteOf(table)}
        lead={<BarButton id="menu" icon="menu" label={spoken('room').menu} onClick={openMenu} />}
      >
        <TakeBackButton {...props} />
      </Bar>
      <main>
        {ui ? (
          <Play
            key={frame.match}
            room={room}
            ui={ui}
            first={frame}
            keptAs={table.id}
            rematch={<PlayAgain {...props} />}
            onHint={onHint}
            afterwards={<MatchEnd {...props} />}
          />
        ) : (
          <Overdue />
        )}
        {room.sheet.value ?? <Toasts room={room} />}
      </main>
    </div>
  );
}
