import type { Plugin } from 'vite';
import { isForTable } from './chunks.ts';

/** V8 heeds it only on a file's first line. To other engines it is a comment. */
const HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * Has Chromium compile a table's files whole, on another thread and as they arrive. It would otherwise compile each
 * function on the main thread at its first call, and most of those calls come just before a table's first frame.
 */
export function compileEagerly(): Plugin {
  return {
    name: 'compile-eagerly',
    apply: 'build',
    augmentChunkHash: (file) => (isForTable(file) ? HINT : undefined),
    generateBundle: {
      // Vite puts a line of its own at the top of a file, even above a banner.
      order: 'post',
      handler(_, built) {
        for (const file of Object.values(built))
          if (file.type === 'chunk' && isForTable(file)) file.code = HINT + file.code;
      },
    },
  };
}
