import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import type { HeadFiles } from '../src/head/handover.ts';
import { HOME_ENTRY, TABLE_ENTRY } from './chunks.ts';
import { messageFiles } from './messages/plugin.ts';
import { tagsIn } from './messages/read.ts';

const APP_SCRIPT = '<script type="module"';

/** The file that holds this module, with its styles and the files that it imports, but for the app's entry. */
function codeOf(entry: RegExp, built: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(built).flatMap((file) => (file.type === 'chunk' && !file.isEntry ? file : []));
  const own = chunks.find(({ moduleIds }) => moduleIds.some((id) => entry.test(id)));
  if (!own) throw new Error(`${entry} has no file of its own.`);
  const imported = chunks.filter(({ fileName }) => own.imports.includes(fileName));
  return [own, ...imported].flatMap((file) => [file.fileName, ...(file.viteMetadata?.importedCss ?? [])]);
}

function filesIn(built: Rolldown.OutputBundle): HeadFiles {
  const { start, home, table } = messageFiles(built);
  if (!start || !home || !table) throw new Error('The first messages have no file of their own.');
  return {
    languages: tagsIn(),
    start,
    home: [home, ...codeOf(HOME_ENTRY, built)],
    table: [table, ...codeOf(TABLE_ENTRY, built)],
  };
}

async function bundle(files: HeadFiles): Promise<string> {
  const { output } = (await build({
    root: fileURLToPath(new URL('..', import.meta.url)),
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { FILES: JSON.stringify(files) },
    build: {
      write: false,
      target: ['es2022', 'safari16.4'],
      rolldownOptions: {
        input: fileURLToPath(new URL('../src/head/main.ts', import.meta.url)),
        output: { format: 'iife' },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code.trim();
}

/**
 * Puts `src/head/main.ts` into the page itself, since a file would come a round trip later. The server allows it by
 * its hash. It stands before the style sheet, for which it would otherwise wait.
 */
export function headScript(): Plugin {
  return {
    name: 'head-script',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle: built = {} }) {
        if (!html.includes(APP_SCRIPT)) throw new Error("The page has no tag for the app's script.");
        const script = await bundle(filesIn(built));
        return html.replace(APP_SCRIPT, (tag) => `<script>${script}</script>\n    ${tag}`);
      },
    },
  };
}
