import type { Plugin } from 'vite';
// oxlint-disable-next-line no-restricted-imports -- Vite leaves a package to Node, which may not read TypeScript
import { matchLanguage } from '../../../../packages/protocol/src/language.ts';
import { HOME_ENTRY } from '../chunks.ts';
import { messageFiles } from './plugin.ts';
import { tagsIn } from './read.ts';

/** It chooses as `showFirstLanguage` does. The content security policy allows no inline script, so it is a file. */
function scriptFor(start: string, home: readonly string[]): string {
  return `{
let chosen;
try { chosen = JSON.parse(localStorage.getItem('facedown.locale')); } catch {}
const tag = (${matchLanguage.toString()})([chosen, ...navigator.languages], ${JSON.stringify(tagsIn())});
const home = new URL(document.baseURI).pathname === location.pathname ? ${JSON.stringify(home)} : [];
for (const href of ['${start}', ...home]) document.head.append(Object.assign(document.createElement('link'), { href: href.replace('{tag}', tag) },
href.endsWith('.css') ? { rel: 'preload', as: 'style', crossOrigin: '' } : { rel: 'modulepreload' }));
}`;
}

/**
 * Adds a tiny script to the page. While the app's code is still on its way, it asks for the reader's first messages,
 * and at the home page's address for that page.
 */
export function preloadLanguage(): Plugin {
  let script = '';
  return {
    name: 'preload-language',
    apply: 'build',
    generateBundle(_, bundle) {
      const { start, home } = messageFiles(bundle);
      if (!start || !home) return this.error('The first messages have no file of their own.');
      const homeCode = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' && !file.isEntry && file.moduleIds.some((id) => HOME_ENTRY.test(id))
          ? [file.fileName, ...(file.viteMetadata?.importedCss ?? [])]
          : [],
      );
      script = this.getFileName(
        this.emitFile({ type: 'asset', name: 'language.js', source: scriptFor(start, [home, ...homeCode]) }),
      );
    },
    transformIndexHtml: {
      order: 'post',
      handler: () => [{ tag: 'script', attrs: { async: true, src: `./${script}` }, injectTo: 'head' }],
    },
  };
}
