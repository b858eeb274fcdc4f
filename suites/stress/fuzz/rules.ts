import { pick, type Game, type Options, type OptionSpec, type OptionValue, type Rng } from '@facedown/engine';

/** Lists as people type them, or paste them from a document or a spreadsheet. */
export const TYPED_LISTS = [
  'set3 + run4\nsuit5:H\nrun8:mixed\ncard:8H + run5',
  'Our deck:\n1. Two pair, plus four of a kind!\n2) a run of five clubs\n(3) 3 kings (×2)\n# to think about\niv. 7 hearts',
  '• the 8 of hearts and a run of five\n• “8-card run in ♣”\n- [x] Run of 8 (mixed suits)\n① 12♥',
  'No.\tContract\tNotes\n1\tthree kings\teasy\n2\trun of 8\thard\n3\tseven of one suit\t',
  'Count,Contract\n2,"set of 3, run of 4"\n3,"5 hearts in a row"',
  'طقمان من ٤ وتسلسل من 5 سباتي\nثلاث بنات وطقم من خمسة\nورقة بنت كبة + زوج شُيّاب + 6 من الديناري',
];

function someValue({ control }: OptionSpec, rng: Rng): OptionValue {
  switch (control.kind) {
    case 'choice':
      return pick(control.values, rng);
    case 'range':
      return pick([control.min, control.max, control.min + rng.int(control.max - control.min)], rng);
    case 'seat':
      return pick(['random', 0, 1, 3], rng);
    case 'text':
      return pick(TYPED_LISTS, rng);
  }
}

/** A short match under one of a game's presets, with a few house rules. They come from the game, so none is left out. */
export function someRules(game: Game, rng: Rng): Options {
  const changed = Array.from({ length: rng.int(4) }, () => pick(Object.entries(game.options), rng));
  return {
    ...game.short,
    ...pick([{}, ...Object.values(game.presets ?? {})], rng),
    ...Object.fromEntries(changed.map(([name, spec]) => [name, someValue(spec, rng)])),
  } as Options;
}
