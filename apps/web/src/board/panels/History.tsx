import type { GameTypes } from '@facedown/engine';
import { useEffect, useState } from 'preact/hooks';
import { spoken } from '../../shared/words/locale.ts';
import type { Journal } from '../journal.ts';

interface Props<K extends GameTypes, Local> {
  readonly journal: Journal<K, Local>;
}

/** The journal as a list. */
export function History<K extends GameTypes, Local>({ journal }: Props<K, Local>) {
  const words = spoken('board');
  const { lines, isWhole } = journal;
  useEffect(() => void journal.catchUp(), [journal]);
  return (
    <>
      {!isWhole.value && <p class="muted">{words.notListed}</p>}
      {lines.length > 0 ? (
        <ol class="history">
          {lines.map((line, place) => (
            <li key={place}>{line}</li>
          ))}
        </ol>
      ) : (
        isWhole.value && <p class="muted">{words.nothingSince}</p>
      )}
    </>
  );
}

/** The journal's live region. It is empty when first drawn, since a screen reader speaks only what is added to one. */
export function Speech<K extends GameTypes, Local>({ journal }: Props<K, Local>) {
  const [isDrawn, setDrawn] = useState(false);
  useEffect(() => setDrawn(true), []);
  return (
    <div
      class="spoken-only"
      role="log"
      aria-live="polite"
      data-speech
      data-recalling={journal.isRecalling.value ? '' : undefined}
    >
      {isDrawn && journal.speech.value.map(({ key, text }) => <p key={key}>{text}</p>)}
    </div>
  );
}
