/**
 * Retakes the pictures in docs/images, or any others. docs/developing.md says how to write a shot.
 *
 *   npm run screenshots
 *   npm run screenshots -- look.png 'skru?players=8&at=swapped&size=844x390' 'golf9?lang=ar&large'
 *   npm run screenshots -- --contact FOLDER
 */
import { fileURLToPath } from 'node:url';
import { contactSheets } from './contact.ts';
import { saveCollage } from './collage.ts';
import { inStudio, type Shot, type Studio } from './studio.ts';

const PHONE = 'size=375x720';

const PICTURES = {
  'table.webp': [
    `golf6?${PHONE}&players=4&at=swap&from=54`,
    `skru?${PHONE}&players=4`,
    `thwart?${PHONE}&players=3&at=added`,
    `routines?${PHONE}&players=4&at=play&from=12&tap=hand-*`,
  ],
  'golf.webp': [`golf6?${PHONE}&players=4&at=swap&from=34`, `golf6?${PHONE}&at=scored&results`],
  'skru.webp': [`skru?${PHONE}`, `skru?${PHONE}&players=6&at=swapped&careless=3`],
  'thwart.webp': [`thwart?${PHONE}&players=3&at=discard&from=8`, `thwart?${PHONE}&players=3&at=added`],
  'television.webp': ['golf6?tv&size=1280x720&at=swap&round=2&from=110', 'routines?tv&size=1280x720&from=20'],
  'routines.webp': [
    `routines?${PHONE}&at=play&from=12&tap=hand-*`,
    `routines?${PHONE}&from=24&as=0&tap=seat-1`,
  ],
};

async function takeAll({ take }: Studio, wanted: readonly string[]): Promise<Shot[]> {
  const shots = [];
  for (const shot of wanted) shots.push(await take(shot));
  return shots;
}

/** Each file is followed by the shots that go in it. */
function picturesIn(line: readonly string[]): Map<string, string[]> {
  const pictures = new Map<string, string[]>();
  for (const word of line) {
    const shots = [...pictures.values()].at(-1);
    if (/\.(png|webp)$/.test(word)) pictures.set(word, []);
    else if (shots) shots.push(word);
    else throw new Error(`Name a .png or .webp file before the shot "${word}".`);
  }
  return pictures;
}

const words = process.argv.slice(2);
const asked = words[0] === '--contact' ? new Map(contactSheets(words[1] ?? '.')) : picturesIn(words);
const forDocs = asked.size === 0;
const pictures = forDocs
  ? Object.entries(PICTURES).map(
      ([name, shots]) =>
        [fileURLToPath(new URL(`../../docs/images/${name}`, import.meta.url)), shots] as const,
    )
  : asked;

await inStudio(async (studio) => {
  for (const [file, shots] of pictures) {
    const taken = await takeAll(studio, shots);
    await saveCollage(studio.blankPage, taken, file, {
      maxWidth: forDocs ? 2000 : 1860,
      framed: forDocs,
    });
    console.log(file);
  }
});
