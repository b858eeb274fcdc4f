import type { Plugin } from 'vite';
import { matchLanguage } from '../../src/shared/words/match.ts';
import { HOME_ENTRY } from '../chunks.ts';

const FIRST_BUNDLE = /^\0virtual:messages\/([\w-]+)\.(start|home)\.js$/;

type Files = Record<string, string>;

/** It chooses as `showFirstLanguage` does. The content security policy allows no inline script, so it is a file. */
function scriptFor(start: Files, home: Files, homeCode: readonly string[]): string {
  return `{
const start = ${JSON.stringify(start)};
let chosen;
try { chosen = JSON.parse(localStorage.getItem('facedown.locale')); } catch {}
const tag = (${matchLanguage.toString()})([chosen, ...navigator.languages], Object.keys(start));
const home = new URL(document.baseURI).pathname === location.pathname ? [${JSON.stringify(home)}[tag], ...${JSON.stringify(homeCode)}] : [];
for (const href of [start[tag], ...home]) if (href) document.head.append(Object.assign(document.createElement('link'), { href },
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
      const [start, home, homeCode]: [Files, Files, string[]] = [{}, {}, []];
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        const [, tag, name] = FIRST_BUNDLE.exec(file.facadeModuleId ?? '') ?? [];
        if (tag) (name === 'home' ? home : start)[tag] = file.fileName;
        else if (!file.isEntry && file.moduleIds.some((id) => HOME_ENTRY.test(id)))
          homeCode.push(file.fileName, ...(file.viteMetadata?.importedCss ?? []));
      }
      if (!start.en) this.error('The first messages have no file of their own.');
      script = this.getFileName(
        this.emitFile({ type: 'asset', name: 'language.js', source: scriptFor(start, home, homeCode) }),
      );
    },
    transformIndexHtml: {
      order: 'post',
      handler: () => [{ tag: 'script', attrs: { async: true, src: `./${script}` }, injectTo: 'head' }],
    },
  };
}
