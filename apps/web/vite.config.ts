import { defineConfig } from 'vite';

export default defineConfig({
  // The server sets the page's <base>, so one build works under any path.
  base: './',
  // The coach's worker loads one game's bot on demand, which only a module can do.
  worker: { format: 'es' },
  build: {
    target: ['es2022', 'safari16.4'],
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'LICENSES.md' },
  },
});
