// What the deck editor keeps on the device, and which text it opens with.
import { contractsIn, readListLines } from '@facedown/games/thwart';
import { draftOf } from '../../../board/kit.ts';
import { contractLine } from '../phrases.ts';

/** The last deck that this device put on a table, as it was typed. */
export const keptDeck = draftOf('thwart-deck', 'localStorage');

/** Changes that are not on any table yet. */
export const deckDraft = draftOf('thwart-deck-changes', 'localStorage');

/** Takes over a draft from where version 0.1.0 kept it, which was in the tab and for one table. */
export function adoptTabDraft(tableCode: string): void {
  const draft = draftOf(`option.${tableCode}.contracts`);
  if (draft.peek() === null) return;
  deckDraft.value = draft.peek();
  draft.value = null;
}

/** A list in its stored form, in the table's words. Where those would read back in another order, it keeps the notation. */
export function inWords(list: string): string {
  const lines = contractsIn(list).map((contract) => {
    const words = contractLine(contract).replaceAll('\u00A0', ' ');
    return storedForm(words) === contract ? words : contract;
  });
  return lines.join('\n');
}

function storedForm(text: string): string {
  return [...readListLines(text)]
    .flatMap((line) => (line.kind === 'contract' ? line.contract : []))
    .join('\n');
}

/** The text to show while nothing has been changed: the table's own list, or else the deck that this device has. */
export function unchangedText(list: string, kept: string | null): string {
  if (list === '') return kept ?? '';
  return kept !== null && storedForm(kept) === list ? kept : inWords(list);
}
