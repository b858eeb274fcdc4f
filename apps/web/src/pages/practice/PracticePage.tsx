import { useLayoutEffect, useState } from 'preact/hooks';
import { wantedIn } from '../../features/practice/begin.ts';
import { unfinishedPractice } from '../../features/practice/unfinished.ts';
import { families, listingOf } from '../../games/index.ts';
import { Waiting } from '../../shared/ui/MessagePage.tsx';
import { refusalOf } from '../../shared/words/refusals.ts';
import '../table/room.css';
import { Chooser } from './Chooser.tsx';
import { enter, leave, type Entry } from './entry.ts';
import { MatchView } from './MatchView.tsx';
import './practice.css';
import { Trouble } from './Trouble.tsx';

function InSlot({ slot }: { readonly slot: string }) {
  const [entry, setEntry] = useState<Entry | { readonly code: string }>();
  useLayoutEffect(() => {
    let isShown = true;
    let table: Entry['table'] | undefined;
    enter(slot).then(
      (entered) => {
        table = entered.table;
        if (isShown) setEntry(entered);
        else leave(slot, table);
      },
      (error: unknown) => setEntry(refusalOf(error)),
    );
    return () => {
      isShown = false;
      if (table) leave(slot, table);
    };
  }, []);

  if (!entry) return <Waiting />;
  if ('table' in entry) return <MatchView slot={slot} {...entry} />;
  if (entry.code === 'no-practice' && listingOf(slot)) return <Chooser slot={slot} wanted={{ game: slot }} />;
  return <Trouble slot={slot} code={entry.code} />;
}

/** With no slot, it shows the latest unfinished match. */
export function PracticePage({ slot: named }: { readonly slot: string | undefined }) {
  const [slot] = useState(() => named ?? unfinishedPractice()[0]?.slot ?? families[0]?.listings[0].id ?? '');
  const [wanted] = useState(() => wantedIn(slot));
  return wanted && 'isChoosing' in wanted ? <Chooser slot={slot} wanted={wanted} /> : <InSlot slot={slot} />;
}
