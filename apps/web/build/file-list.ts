import { createHash } from 'node:crypto';
import type { Rolldown } from 'vite';
import type { FileList } from '../src/features/offline/messages.ts';
import { isMessageFile, messageFiles } from './messages/plugin.ts';

/** What a page asks for from `public`. */
const PUBLIC = ['icon.svg', 'icon-192.png', 'manifest.webmanifest'];

/** All that the pages of a build may load. */
export function fileListOf(bundle: Rolldown.OutputBundle): FileList {
  const page = bundle['index.html'];
  if (page?.type !== 'asset') throw new Error('The page has not been built yet.');
  const files = Object.values(bundle).filter(
    (file) => file.fileName.startsWith('assets/') && !isMessageFile(file),
  );
  const common = [...PUBLIC, ...files.map(({ fileName }) => fileName)];
  const messages = Object.values(messageFiles(bundle));
  // The server names a build in the same way.
  return { build: createHash('sha256').update(page.source).digest('hex').slice(0, 12), common, messages };
}
