import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const PACKAGE = '@fontsource-variable/baloo-bhaijaan-2';
const STYLE_SHEET = 'virtual:font.css';

function lettersBetween(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, place) => first + place));
}

/** The marks that fence off a name's direction have no shape, but would still send a browser for a font. */
const FENCES = lettersBetween(0x2066, 0x2069);
/** What our own words and most names need. Any other letter brings the whole of its script's file. */
const EVERYDAY = {
  latin: `${lettersBetween(0x20, 0x7e)}\u00a0«·»×–’“”…−${FENCES}`,
  arabic: `${lettersBetween(0x621, 0x652)}${lettersBetween(0x660, 0x669)}،؛؟`,
};
const FEATURES = 'ccmp kern mark mkmk init medi fina isol rlig calt'.split(' ');

const locate = (file: string): string => createRequire(import.meta.url).resolve(`${PACKAGE}/${file}`);

async function writeFace(folder: string, script: string, letters: string): Promise<string> {
  const whole = await readFile(locate(`files/baloo-bhaijaan-2-${script}-wght-normal.woff2`));
  const options = { targetFormat: 'woff2', keepFeatures: FEATURES, noHinting: true } as const;
  await writeFile(join(folder, `everyday-${script}.woff2`), await subsetFont(whole, letters, options));
  return `@font-face {
    font-family: 'Baloo Bhaijaan 2 Variable';
    font-display: swap;
    font-weight: 400 800;
    src: url(./everyday-${script}.woff2) format('woff2');
    unicode-range: ${Array.from(letters, (letter) => `U+${letter.codePointAt(0)?.toString(16)}`).join()};
  }`;
}

/** Serves `virtual:font.css`: two small cuts of the font. Import it after the whole, so that a browser prefers them. */
export function everydayFont(): Plugin {
  return {
    name: 'everyday-font',
    async resolveId(id) {
      if (id !== STYLE_SHEET) return undefined;
      const folder = join(this.environment.config.root, 'node_modules/.font');
      await mkdir(folder, { recursive: true });
      const rules = [];
      for (const [script, letters] of Object.entries(EVERYDAY))
        rules.push(await writeFace(folder, script, letters));
      await writeFile(join(folder, 'font.css'), rules.join('\n'));
      return join(folder, 'font.css');
    },
    async generateBundle() {
      const source = await readFile(locate('LICENSE'));
      this.emitFile({ type: 'asset', fileName: 'FONT-LICENSE.txt', source });
    },
  };
}
