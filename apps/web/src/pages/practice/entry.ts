// From what is wanted, and what a slot holds, to an open table.
import { Refusal } from '@facedown/engine';
import { isSameDaily, type PracticeSpec, type PracticeTable } from '@facedown/practice';
import { keepWanted, wantedIn, type Wanted } from '../../features/practice/begin.ts';
import { usualSpec } from '../../features/practice/choice.ts';
import { openPractice } from '../../features/practice/open.ts';
import { loadUi } from '../../games/index.ts';
import { reopen } from '../../shared/browser/navigation.ts';
import { reloadHolds } from '../../shared/browser/upgrade.ts';
import { games } from '../../shared/rules.ts';
import { currentPerson } from '../../shared/stored/person.ts';

export interface Entry {
  readonly table: PracticeTable;
  /** Another match is wanted, and would replace this one. */
  readonly isInTheWay: boolean;
}

/** Matches that the device would not store. They stay open while the player is on another page of this tab. */
const unsaved = new Map<string, PracticeTable>();
/** The slots whose match the player has agreed to lose. */
const givenUp = new Set<string>();

const keyOf = (slot: string): string => `${currentPerson.value}/${slot}`;

export async function specFor(wanted: Wanted): Promise<PracticeSpec> {
  if ('players' in wanted) return wanted;
  const game = await games.load(wanted.game);
  if (!game) throw new Refusal('unknown-game');
  return usualSpec(game, wanted.options);
}

/** Rejects with a `Refusal`. */
export async function enter(slot: string): Promise<Entry> {
  const wanted = wantedIn(slot);
  // The board is fetched while the workers start. If this fails, so does the page's own try.
  if (wanted) loadUi(wanted.game).catch(() => {});
  const spec = wanted && (await specFor(wanted));
  const keepsMatch = !givenUp.delete(slot);
  const open = unsaved.get(keyOf(slot));
  unsaved.delete(keyOf(slot));
  reloadHolds.delete(open);
  const isKept =
    open && !open.ended && (!spec || (keepsMatch && open.isUnderWay) || isSameDaily(open.spec, spec));
  if (!isKept) void open?.close();
  const table = isKept ? open : await openPractice(slot, spec, { keepsMatch });
  const isInTheWay = !!spec && (!!isKept || table.isResumed) && !isSameDaily(table.spec, spec);
  if (!isInTheWay) keepWanted(slot, undefined);
  return { table, isInTheWay };
}

export function leave(slot: string, table: PracticeTable): void {
  if (table.isSaved || table.ended) void table.close();
  else {
    unsaved.set(keyOf(slot), table);
    reloadHolds.add(table);
  }
}

/** Deals what is wanted, in place of whatever the slot holds. */
export function replaceMatch(slot: string): void {
  givenUp.add(slot);
  reopen();
}
