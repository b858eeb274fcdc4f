import { defineConfig } from 'vite';
import { cutFont } from './build/font.ts';
import { messages } from './build/messages/plugin.ts';
import { preloadLanguage } from './build/messages/preload.ts';
import { omitUnused } from './build/omit.ts';

const PIXI = /node_modules\/(pixi\.js|colord|eventemitter3|ismobilejs|earcut|parse-svg-path|@xmldom)\//;
/** Pixi splits itself by renderer. The others are fetched only when wanted. */
const APART = [
  PIXI,
  /renderer\/src\/(webgl|canvas)\.ts/,
  /web\/src\/(games|pages\/replay)\//,
  /packages\/games\/src\/[^/]+\//,
  /\/bot\/|\/uqr\/|lobby\/qr\.ts|home\/GameSheet\.tsx/,
  /virtual:messages\//,
];
const isTableCode = (id: string): boolean => !APART.some((part) => part.test(id));

export default defineConfig({
  // The server sets the page's <base>, so one build works under any path.
  base: './',
  plugins: [cutFont(), omitUnused(), messages(), preloadLanguage()],
  // The coach's worker loads one game's bot on demand, which only a module can do.
  worker: { format: 'es' },
  build: {
    target: ['es2022', 'safari16.4'],
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Cutting the font takes a moment, which is nothing to warn a host about.
      checks: { bundlerTimings: false },
      // What a table always needs comes in few files, since each costs a round trip and its own headers.
      output: {
        codeSplitting: {
          groups: [
            { name: 'start', tags: ['$initial'], priority: 2 },
            { name: 'table', test: isTableCode, priority: 1, includeDependenciesRecursively: false },
            { name: 'pixi', test: PIXI, minShareCount: 2, includeDependenciesRecursively: false },
          ],
        },
      },
    },
    license: { fileName: 'LICENSES.md' },
  },
});
