import { createHash } from 'node:crypto';
import type { Rolldown } from 'vite';
import type { FileList } from '../src/features/offline/messages.ts';

const MESSAGES = /^\0virtual:messages\/([\w-]+)\./;
/** What a page asks for from `public`. */
const PUBLIC = ['icon.svg', 'icon-192.png', 'manifest.webmanifest'];

/** All that the pages of a build may load. */
export function fileListOf(bundle: Rolldown.OutputBundle): FileList {
  const page = bundle['index.html'];
  if (page?.type !== 'asset') throw new Error('The page has not been built yet.');
  const common = [...PUBLIC];
  const byLanguage: Record<string, string[]> = {};
  for (const file of Object.values(bundle).filter(({ fileName }) => fileName.startsWith('assets/'))) {
    const [, tag] = (file.type === 'chunk' && MESSAGES.exec(file.facadeModuleId ?? '')) || [];
    (tag ? (byLanguage[tag] ??= []) : common).push(file.fileName);
  }
  // The server names a build in the same way.
  return { build: createHash('sha256').update(page.source).digest('hex').slice(0, 12), common, byLanguage };
}
