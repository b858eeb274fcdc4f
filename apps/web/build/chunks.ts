import type { Rolldown } from 'vite';

const PIXI = /node_modules\/(pixi\.js|colord|eventemitter3|ismobilejs|earcut|parse-svg-path|@xmldom)\//;

/** What every table loads: the page, and some game's UI and rules. */
const TABLE_ENTRIES =
  /pages\/table\/OpenTable\.tsx|src\/games\/[^/]+\/ui\.tsx|games\/src\/[^/]+\/(game|at-table)\.ts/;

export const HOME_ENTRY = /pages\/home\/Home\.tsx$/;
export const TABLE_ENTRY = /pages\/table\/OpenTable\.tsx$/;

const RULES = /packages\/games\/src\/([^/]+)\//;
/** A game's few styles are not worth a file of their own. */
const UI = /web\/src\/games\/([^/]+)\/.+\.tsx?$/;

/** Pixi splits itself by renderer, and messages by language. */
const APART = [PIXI, /virtual:messages\//];

/** A table imports these only by way of a package's index, and uses nothing of theirs. */
const ONLY_INDEXED = [
  /engine\/src\/(record|replay|rng|seed|selfplay|arena)\.ts/,
  /client\/src\/testify\.ts/,
  /table\/src\/stored-table\.ts/,
  /thwart\/(game|list|reader\/\w+)\.ts/,
];

/** Each family has one file for its rules, and one for its UI, which the lobby does not wait for. */
function fileOf(id: string): string {
  const family = UI.exec(id)?.[1];
  return family ? `ui-${family}` : (RULES.exec(id)?.[1] ?? 'table');
}

/** Whether one of these entries imports this module, directly or through others, with no `import()` on the way. */
function isImportedBy(entries: RegExp, id: string, graph: Rolldown.ChunkingContext): boolean {
  const found = new Set([id]);
  for (const each of found) {
    if (ONLY_INDEXED.some((files) => files.test(each))) continue;
    if (entries.test(each)) return true;
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) found.add(importer);
  }
  return false;
}

/** The entry, and the app's modules that the home page shares with a table. Each brings what it imports. */
function isForEveryPage(id: string, graph: Rolldown.ChunkingContext): boolean {
  if (!id.includes('web/src/')) return false;
  return (
    id.endsWith('/main.tsx') ||
    [HOME_ENTRY, TABLE_ENTRIES].every((entries) => isImportedBy(entries, id, graph))
  );
}

/** Whether a built file holds code that runs before a table's first frame. */
export function isForTable({ moduleIds }: { readonly moduleIds: readonly string[] }): boolean {
  return moduleIds.some((id) => id.endsWith('/main.tsx') || TABLE_ENTRIES.test(id) || PIXI.test(id));
}

/** What a table always needs comes in few files, since each costs a round trip and its own headers. */
export const groups: Rolldown.CodeSplittingGroup[] = [
  { name: (id, graph) => (id.endsWith('.html') || isForEveryPage(id, graph) ? 'start' : null), priority: 2 },
  {
    name: (id, graph) => (isImportedBy(TABLE_ENTRIES, id, graph) ? fileOf(id) : null),
    test: (id) => !APART.some((part) => part.test(id)),
    priority: 1,
    includeDependenciesRecursively: false,
  },
  { name: 'pixi', test: PIXI, minShareCount: 2, includeDependenciesRecursively: false },
];
