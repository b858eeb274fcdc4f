import type { TableClient } from '@facedown/client';
import { lobbyOver, PracticeTable, type PracticeSpec } from '@facedown/practice';
import { games } from '../../shared/rules.ts';
import { currentPerson, ownName } from '../../shared/stored/person.ts';
import { remembered } from '../../shared/stored/preferences.ts';
import { botNames } from '../../shared/words/botNames.ts';
import { spoken, withMessages } from '../../shared/words/locale.ts';
import { startThreads } from './threads.ts';
import { noteSlot } from './unfinished.ts';

export const BOT_PACES = { slow: 1500, usual: 800, quick: 300 } as const;

/** The time that a bot takes over each move. */
export const botPaceMs = remembered<number>(
  'botPaceMs',
  BOT_PACES.usual,
  (value) => typeof value === 'number' && value >= 0 && value <= 10_000,
);

async function withNames(spec: PracticeSpec): Promise<PracticeSpec> {
  await withMessages(['practice'], Promise.resolve());
  const own = ownName.value || spoken('practice').stranger;
  const free = botNames().filter((name) => name.toLowerCase() !== own.toLowerCase());
  const players = spec.players.map((each) => ({
    ...each,
    name: each.name || (each.bot ? free.shift() : own),
  }));
  return { ...spec, players };
}

/** Keeps the home page's list true of this slot. */
function listOnHome(table: PracticeTable, place: { readonly person: string; readonly slot: string }): void {
  function review(): void {
    if (table.ended === 'discarded') return noteSlot(place);
    if (table.ended) return;
    const { game, tag, players } = table.spec;
    const opponents = players.flatMap(({ bot, name = '' }) => (bot ? [name] : []));
    noteSlot(place, table.isUnderWay ? { game, kind: tag?.kind ?? '', opponents } : undefined, table);
  }
  table.onChange(review);
  review();
}

/**
 * Deals a spec in place of the slot's match, or with none, resumes that. With `keepsMatch`, one that is under way is
 * resumed all the same. Each person who uses the browser has their own slots, and the empty one stores nothing.
 * Rejects with a `Refusal`. Close the table when done with it.
 */
export async function openPractice(
  slot: string,
  spec?: PracticeSpec,
  { keepsMatch = false } = {},
): Promise<PracticeTable> {
  const place = { person: currentPerson.value, slot };
  const key = slot && `${place.person}/${slot}`;
  const opening = {
    slot: key,
    spec: spec && (await withNames(spec)),
    keepsMatch,
    botPaceMs: botPaceMs.value,
  };
  const table = await PracticeTable.over(startThreads(key), games, opening).catch(
    (error: { code?: string }) => {
      if (error.code === 'no-practice') noteSlot(place);
      throw error;
    },
  );
  if (slot) listOnHome(table, place);
  return table;
}

/** A lobby in which to choose opponents and rules. It stores nothing, and never deals. */
export async function openPracticeLobby(spec: PracticeSpec): Promise<TableClient> {
  const setup = await withNames(spec);
  return lobbyOver(startThreads(''), games, setup);
}
