import { defineConfig } from 'vite';
import { groups } from './build/chunks.ts';
import { compileEagerly } from './build/eager.ts';
import { cutFont } from './build/font.ts';
import { headScript } from './build/head-script.ts';
import { messages } from './build/messages/plugin.ts';
import { omitUnused } from './build/omit.ts';
import { previews } from './build/previews.ts';
import { serviceWorker } from './build/service-worker.ts';

export default defineConfig({
  // The server sets the page's <base>, so one build works under any path.
  base: './',
  plugins: [cutFont(), omitUnused(), messages(), headScript(), compileEagerly(), previews(), serviceWorker()],
  // The coach's worker loads one game's bot on demand, which only a module can do.
  worker: { format: 'es' },
  build: {
    target: ['es2022', 'safari16.4'],
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Cutting the font takes a moment, which is nothing to warn a host about.
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups } },
    },
    license: { fileName: 'LICENSES.md' },
  },
});
