import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import type { FileList } from '../src/features/offline/messages.ts';
import { fileListOf } from './file-list.ts';
import { readEnglish } from './messages/read.ts';

const FILE = 'sw.js';
const NOTICES = 'SW-LICENSES.md';
const WORDS = 'virtual:worker-messages';
const FILES = 'virtual:worker-files';

/** The pages leave the worker their language's words. It carries the English ones, for when it finds none. */
function workerMessages(): Plugin {
  return {
    name: 'worker-messages',
    resolveId: (id) => (id === WORDS ? `\0${id}` : undefined),
    load: (id) =>
      id === `\0${WORDS}` ? `export const ENGLISH = ${JSON.stringify(readEnglish().areas.push)};` : undefined,
  };
}

/** The list is part of the worker, so each build has another worker, which is how a browser learns of an upgrade. */
function workerFiles(files: FileList): Plugin {
  return {
    name: 'worker-files',
    resolveId: (id) => (id === FILES ? `\0${id}` : undefined),
    load: (id) => (id === `\0${FILES}` ? `export const FILES = ${JSON.stringify(files)};` : undefined),
  };
}

/** One classic script, which every browser with push can run. */
async function bundle(files: FileList): Promise<{ code: string; notices: string | Uint8Array }> {
  const { output } = (await build({
    root: fileURLToPath(new URL('..', import.meta.url)),
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [workerMessages(), workerFiles(files)],
    build: {
      write: false,
      license: { fileName: NOTICES },
      target: ['es2022', 'safari16.4'],
      rolldownOptions: {
        input: fileURLToPath(new URL('../worker/main.ts', import.meta.url)),
        output: { format: 'iife' },
      },
    },
  })) as Rolldown.RolldownOutput;
  const notices = output.find(({ fileName }) => fileName === NOTICES);
  if (notices?.type !== 'asset') throw new Error("The worker's licences were not listed.");
  return { code: output[0].code, notices: notices.source };
}

/** Puts the service worker beside the page, under a name that never changes, so that its scope is the whole site. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    generateBundle: {
      order: 'post',
      async handler(_, built) {
        const { code, notices } = await bundle(fileListOf(built));
        this.emitFile({ type: 'asset', fileName: FILE, source: code });
        this.emitFile({ type: 'asset', fileName: NOTICES, source: notices });
      },
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${FILE}`, (_, response, next) => {
        bundle({ build: '', common: [], messages: [] }).then(
          ({ code }) => response.setHeader('content-type', 'text/javascript').end(code),
          next,
        );
      });
    },
  };
}
