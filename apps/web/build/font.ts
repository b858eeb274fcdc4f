import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { LETTERS } from '../src/shared/words/typeface.ts';

const PACKAGE = '@fontsource-variable/baloo-bhaijaan-2';
const STYLE_SHEET = 'virtual:font.css';
const FEATURES = 'ccmp kern mark mkmk init medi fina isol rlig calt'.split(' ');

/** The app uses no lighter one. The file is smallest with the boldest as its default. */
const WEIGHTS = { min: 500, max: 800, default: 800 };

/** For the languages' names: one word is not worth fetching another script's file for. */
const LATIN_ONLY = `@font-face {
  font-family: 'Baloo Latin';
  font-display: swap;
  font-weight: ${WEIGHTS.min} ${WEIGHTS.max};
  src: url(./baloo-latin.woff2) format('woff2');
}`;

const locate = (file: string): string => createRequire(import.meta.url).resolve(`${PACKAGE}/${file}`);

async function writeFace(folder: string, script: string, letters: string): Promise<string> {
  const whole = await readFile(locate(`files/baloo-bhaijaan-2-${script}-wght-normal.woff2`));
  const options = {
    targetFormat: 'woff2',
    keepFeatures: FEATURES,
    noHinting: true,
    variationAxes: { wght: WEIGHTS },
  } as const;
  await writeFile(join(folder, `baloo-${script}.woff2`), await subsetFont(whole, letters, options));
  return `@font-face {
    font-family: 'Baloo Bhaijaan 2 Variable';
    font-display: swap;
    font-weight: ${WEIGHTS.min} ${WEIGHTS.max};
    src: url(./baloo-${script}.woff2) format('woff2');
    unicode-range: ${Array.from(letters, (letter) => `U+${letter.codePointAt(0)?.toString(16)}`).join()};
  }`;
}

/** Serves `virtual:font.css`: a small cut of the font for each script. The rest is never shipped, so no name can fetch it. */
export function cutFont(scratch = 'node_modules/.font'): Plugin {
  return {
    name: 'cut-font',
    async resolveId(id) {
      if (id !== STYLE_SHEET) return undefined;
      const folder = resolve(this.environment.config.root, scratch);
      await mkdir(folder, { recursive: true });
      const rules = [];
      for (const [script, letters] of Object.entries(LETTERS))
        rules.push(await writeFace(folder, script, letters));
      rules.push(LATIN_ONLY);
      await writeFile(join(folder, 'font.css'), rules.join('\n'));
      return join(folder, 'font.css');
    },
    async generateBundle() {
      const source = await readFile(locate('LICENSE'));
      this.emitFile({ type: 'asset', fileName: 'FONT-LICENSE.txt', source });
    },
  };
}
