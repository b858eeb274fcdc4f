import type { Plugin } from 'vite';
import { matchLanguage } from '../../src/shared/words/match.ts';

const FIRST_BUNDLE = /^\0virtual:messages\/([\w-]+)\.start\.js$/;

/** It chooses as `showFirstLanguage` does. The content security policy allows no inline script, so it is a file. */
function scriptFor(files: Readonly<Record<string, string>>): string {
  return `{
const files = ${JSON.stringify(files)};
let chosen;
try { chosen = JSON.parse(localStorage.getItem('facedown.locale')); } catch {}
const tag = (${matchLanguage.toString()})([chosen, ...navigator.languages], Object.keys(files));
document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href: files[tag] }));
}`;
}

/** Adds a tiny script to the page, which asks for the reader's first messages while the app's code is still on its way. */
export function preloadLanguage(): Plugin {
  let script = '';
  return {
    name: 'preload-language',
    apply: 'build',
    generateBundle(_, bundle) {
      const files: Record<string, string> = {};
      for (const file of Object.values(bundle)) {
        const tag = file.type === 'chunk' && FIRST_BUNDLE.exec(file.facadeModuleId ?? '')?.[1];
        if (tag) files[tag] = file.fileName;
      }
      if (!files.en) this.error('The first messages have no file of their own.');
      script = this.getFileName(
        this.emitFile({ type: 'asset', name: 'language.js', source: scriptFor(files) }),
      );
    },
    transformIndexHtml: {
      order: 'post',
      handler: () => [{ tag: 'script', attrs: { async: true, src: `./${script}` }, injectTo: 'head' }],
    },
  };
}
