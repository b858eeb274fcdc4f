// Turns typed text into the few standard words that `phrase.ts` reads.
import { RANKS, SUITS } from '@facedown/engine';

const UNSEEN = /[\p{M}\p{Default_Ignorable_Code_Point}\u0640]/gu;
const ARABIC_DIGITS = /[\u0660-\u0669\u06F0-\u06F9]/g;

/** Makes each gap one space, or one tab if it has any. */
export function withShortGaps(text: string): string {
  return text.replaceAll(/\s{2,}|[^\S ]/g, (gap) => (gap.includes('\t') ? '\t' : ' '));
}

/** Text without accents, invisible marks or other forms of letters and digits. */
export function plainText(text: string): string {
  // Marks go first too, because normalizing a long row of them is slow.
  const letters = text.replaceAll(UNSEEN, '').normalize('NFKD').replaceAll(UNSEEN, '');
  return letters.replaceAll(ARABIC_DIGITS, (digit) => String(digit.charCodeAt(0) % 16));
}

function folded(text: string): string {
  return text.toLowerCase().replaceAll('ة', 'ه').replaceAll('ى', 'ي');
}

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen';

/** From three up. Each is also read with the ending ة. */
const ARABIC_NUMBERS = 'ثلاث اربع خمس ست سبع ثماني تسع عشر';

/** For each of `RANKS`: its names in the plural. */
const RANK_PLURALS = [
  'aces as اسات',
  'twos deuces 2s jokers wilds',
  'threes 3s ثلاثات تلاتات',
  'fours 4s اربعات',
  'fives 5s خمسات',
  'sixes 6s ستات',
  'sevens 7s سبعات',
  'eights 8s ثمانيات تمانيات',
  'nines 9s تسعات',
  'tens 10s عشرات',
  'jacks js اولاد',
  'queens qs بنات',
  'kings ks شياب',
];

/** For each of `SUITS`: its English names, its signs, and its Arabic name. */
const SUIT_NAMES = [
  ['spades spade', 's ♠ ♤', 'بستوني'],
  ['hearts heart', 'h ♥ ♡ ❤', 'كبة'],
  ['diamonds diamond', 'd ♦ ♢', 'ديناري'],
  ['clubs club', 'c ♣ ♧', 'سباتي'],
] as const;

const SPELLINGS: readonly (readonly [standard: string, typed: string])[] = [
  ['', 'all ( ) - – —'],
  ['a', 'a an another'],
  ['the', 'the'],
  ['of', 'of in : من في'],
  ['any', 'any باي اي'],
  ['same', 'same'],
  ['single', 'single واحد'],
  ['card', 'card cards ورقة ورقات اوراق كارت كروت'],
  ['set', 'set book طقم'],
  ['sets', 'sets books اطقم'],
  ['2 sets', 'طقمان طقمين'],
  ['pair', 'pair زوج جوز'],
  ['pairs', 'pairs ازواج'],
  ['2 pairs', 'زوجان زوجين'],
  ['run', 'run sequence تسلسل'],
  ['runs', 'runs sequences تسلسلات'],
  ['2 runs', 'تسلسلان تسلسلين'],
  ['row', 'row'],
  ['straight', 'straight straights'],
  ['suit', 'suit نوع'],
  ['suits', 'suits انواع'],
  ['one-suit', 'suited'],
  ['mixed', 'mixed mix مختلط'],
  ['kind', 'kind rank number value'],
  ['times', 'x × * times twice copies'],
  ['rank:A', 'ace اس'],
  ['rank:2', 'deuce joker wild jk جوكر'],
  ['rank:J', 'jack j ولد'],
  ['rank:Q', 'queen q بنت'],
  ['rank:K', 'king k شايب'],
  ...NUMBERS.split(' ').map((name, index) => [String(index + 1), name] as const),
  ...ARABIC_NUMBERS.split(' ').map((name, index) => [String(index + 3), `${name} ${name}ة`] as const),
  ...RANK_PLURALS.map((names, index) => [`ranks:${RANKS[index]}`, names] as const),
  ...SUIT_NAMES.flatMap(([names, signs, arabic], index) => [
    [`suit:${SUITS[index]}`, names] as const,
    // Like "7♥", the Arabic "7 كبة" is how one card is named. With the article, the suit is meant.
    [`sign:${SUITS[index]}`, `${signs} ${arabic}`] as const,
    [`card suit:${SUITS[index]}`, `ال${arabic}`] as const,
  ]),
];

const STANDARD = new Map(
  SPELLINGS.flatMap(([standard, typed]) =>
    folded(typed)
      .split(' ')
      .map((word) => [word, standard] as const),
  ),
);

/** Words that mean one thing together, in the order in which they are replaced. */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [/\ba(?= of (suit|sign):| sign:|$)/, 'rank:A'],
  [/\b(mixed suits?|any suits)(?!\S)/, 'mixed'],
  [/\b(the )?same suit(?!\S)/, 'same-suit'],
  [/\b((any )?(1|a|(a )?single) suit|suit single)(?!\S)/, 'one-suit'],
  [/\bany suit(?!\S)/, 'any-suit'],
  [/\b(any 1|any|1|a|(the )?same) kind\b/, 'kind'],
  [/^(\d+.*) of (a row|run)\b/, 'run $1'],
];

/** Every idiom has one of these. Most phrases have none, and are spared the search. */
const IN_IDIOM = /suits?(?!:)|kind|row|of run|\ba(?: of| sign|$)/;

/** A card in short, such as "QH". "Qs" is left alone, since a small s makes a plural. */
const SHORT_CARD = /\b([AJQKajqk]|\d+)([SHDChdc])\b/g;
const WORD = /\d+s\b|\d+|\p{L}+|\S/gu;

export interface Words {
  /** The standard words, with a space between them. */
  readonly known: string;
  /** The first word that has no standard one. */
  readonly unknown: string | undefined;
}

/** The words of some `plainText`. */
export function wordsOf(text: string): Words {
  const words: string[] = [];
  let unknown: string | undefined;
  for (const typed of text.replaceAll(SHORT_CARD, '$1 $2').match(WORD) ?? []) {
    const word =
      STANDARD.get(typed.toLowerCase()) ?? (/^\d+$/.test(typed) ? typed : STANDARD.get(folded(typed)));
    if (word === undefined) unknown ??= typed;
    else if (word !== '') words.push(word);
  }
  let known = words.join(' ');
  if (IN_IDIOM.test(known)) for (const [idiom, word] of IDIOMS) known = known.replace(idiom, word);
  return { known, unknown };
}
