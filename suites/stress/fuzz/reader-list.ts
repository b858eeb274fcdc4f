// The check that no reader is forgotten. A reader is a file that exports `readSomething` or `decodeSomething`, or that
// takes a value from the browser's storage.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const NOT_PRODUCT = ['node_modules', 'dist', 'generated', 'build', 'studio', 'testing', 'integration'];
const READS =
  /export (async )?(function\*?|const) (read|decode)[A-Z]|import \{[^}]*\b(recall|recallList|versioned)\b/;

/** The readers that no target imports by its path, under the reason. */
const NOT_IMPORTED: Readonly<Record<string, readonly string[]>> = {
  'A target reaches it through its package, another reader or the server': [
    'apps/server/src/push/services.ts',
    'apps/server/src/requests.ts',
    'apps/web/src/board/hooks.ts',
    'apps/web/src/shared/browser/language.ts',
    'apps/web/src/shared/stored/versioned.ts',
    'packages/engine/src/options.ts',
    'packages/engine/src/record.ts',
    'packages/games/src/golf/moves.ts',
    'packages/games/src/routines/moves.ts',
    'packages/games/src/skru/moves.ts',
    'packages/games/src/thwart/contract.ts',
    'packages/games/src/thwart/list.ts',
    'packages/games/src/thwart/moves.ts',
    'packages/games/src/thwart/reader/line.ts',
    'packages/games/src/thwart/reader/lines.ts',
    'packages/games/src/thwart/reader/phrase.ts',
    'packages/protocol/src/code.ts',
    'packages/protocol/src/screen-code.ts',
    'packages/table/src/stored-table.ts',
  ],
  'It takes one plain value, and checks its type': [
    'apps/web/src/features/chat/unread.ts',
    'apps/web/src/features/devices/transfer.ts',
    'apps/web/src/features/pairing/screen.ts',
    'apps/web/src/shared/stored/drafts.ts',
    'apps/web/src/shared/stored/person.ts',
    'apps/web/src/shared/stored/preferences.ts',
  ],
  'It reads what its own tab wrote before a reload, or what its own server sends': [
    'apps/web/src/features/practice/begin.ts',
    'apps/web/src/shared/stored/chosenSeat.ts',
    'packages/client/src/updates.ts',
    'packages/protocol/src/room-state.ts',
  ],
  'It runs only in a page, where it guesses what to fetch early': ['apps/web/src/head/main.ts'],
  'It only opens a database': ['apps/server/src/storage/database.ts'],
};

const textOf = (path: string): string => readFileSync(join(ROOT, path), 'utf8');

function sourcesIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return NOT_PRODUCT.includes(entry.name) ? [] : sourcesIn(path);
    return /(?<!\.test)\.tsx?$/.test(path) ? [path] : [];
  });
}

/** Throws unless each reader in the source is imported by a target, or listed here. */
export function checkReaders(): void {
  const targets = sourcesIn('suites/stress/fuzz').map(textOf).join();
  const notImported = ['apps', 'packages']
    .flatMap(sourcesIn)
    .filter((path) => READS.test(textOf(path)) && !targets.includes(`../${path}'`));
  assert.deepEqual(
    notImported.toSorted(),
    Object.values(NOT_IMPORTED).flat().toSorted(),
    'Give each new reader a target, or a place in suites/stress/fuzz/reader-list.ts.',
  );
}
