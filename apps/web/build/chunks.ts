import type { Rolldown } from 'vite';

const PIXI = /node_modules\/(pixi\.js|colord|eventemitter3|ismobilejs|earcut|parse-svg-path|@xmldom)\//;

/** What every table loads: the page, and some game's UI and rules. */
const TABLE_ENTRIES = /pages\/table\/TablePage\.tsx|src\/games\/[^/]+\/ui\.tsx|games\/src\/[^/]+\/game\.ts/;

/** The rules of one family, which make one file. */
const FAMILY = /packages\/games\/src\/([^/]+)\//;

/** Pixi splits itself by renderer. A game's UI is a file of its own, but its few styles are not worth one. */
const APART = [PIXI, /web\/src\/games\/.+\.tsx?$/, /virtual:messages\//];

/** Whether a table's entry imports this module, directly or through others, without an `import()` on the way. */
function isImportedByTable(id: string, graph: Rolldown.ChunkingContext): boolean {
  const found = new Set([id]);
  for (const each of found) {
    if (TABLE_ENTRIES.test(each)) return true;
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) found.add(importer);
  }
  return false;
}

/** What a table always needs comes in few files, since each costs a round trip and its own headers. */
export const groups: Rolldown.CodeSplittingGroup[] = [
  { name: 'start', tags: ['$initial'], priority: 2 },
  {
    name: (id, graph) => (isImportedByTable(id, graph) ? (FAMILY.exec(id)?.[1] ?? 'table') : null),
    test: (id) => !APART.some((part) => part.test(id)),
    priority: 1,
    includeDependenciesRecursively: false,
  },
  { name: 'pixi', test: PIXI, minShareCount: 2, includeDependenciesRecursively: false },
];
