// Reads one phrase, such as "2 runs of four in clubs", from the standard words of `words.ts`.
import type { ContractCause } from '../contract.ts';

/** Why a phrase says too little, or could mean two things. */
export type PhraseCause =
  | 'no-size'
  | 'no-count'
  | 'stray-number'
  | 'card-or-count'
  | 'copies-or-groups'
  | 'one-suit-or-mixed'
  | 'shared-suit'
  | 'set-with-suit';

export interface Phrase {
  /** One group in the notation. Its size and names have not been checked. */
  readonly group: string;
  readonly count: number;
}

type Reading = Phrase | PhraseCause | ContractCause;

const CARDS = [
  /^(?:(?:the|a|card|1) )*(?:rank:)?(\d+|[AJQK]) of (?:suit|sign):(.)$/,
  /^(?:(?:the|a|card|1) )*rank:(.) (?:suit|sign):(.)$/,
  /^(?:(?:the|a|card) )+(\d+) sign:(.)$/,
  /^card (\d+) suit:(.)$/,
];

/** "7♥", "the 7 hearts" and "any 7 of hearts" may be one card or seven. No card is numbered above ten. */
const CARD_OR_COUNT = /^(?:(?:\d|10) sign|(?:the|a) \d+ suit|any \d+ of (?:suit|sign)):.$/;

/** A word that says which cards a group is made of. It may stand anywhere in the phrase. */
const QUALITY = /^(?:(?:ranks?|suit|sign):.+|mixed|kind|(?:one|same|any)-suit)$/;

/** What is left of a phrase without its qualities and every "of". */
const WITH_NOUN =
  /^(?:(?<count>a|the|any|\d+) )??(?:(?<before>\d+) card )?(?<noun>set|pair|run|suit)(?<plural>s)?(?: (?<after>\d+)(?: card)?)?$/;
const WITHOUT_NOUN = /^(?:(?:a|any) )?(?<size>\d+)(?: card)?$/;

interface Qualities {
  readonly rank: string | undefined;
  readonly suit: string | undefined;
  readonly others: readonly string[];
}

/** Parts a phrase's qualities from the rest of its words. Nothing if it names two ranks, or two suits. */
function takenApart(words: readonly string[]): { qualities: Qualities; rest: string } | undefined {
  const rest: string[] = [];
  const ranks: string[] = [];
  const suits: string[] = [];
  const others: string[] = [];
  for (const word of words) {
    if (word === 'of') continue;
    const colon = word.indexOf(':');
    if (colon >= 0) (word.startsWith('rank') ? ranks : suits).push(word.slice(colon + 1));
    else (QUALITY.test(word) ? others : rest).push(word);
  }
  if (ranks.length > 1 || suits.length > 1) return undefined;
  return { qualities: { rank: ranks[0], suit: suits[0], others }, rest: rest.join(' ') };
}

/** What a phrase that ends in a suit comes to, if it names one card or may do so. */
function readCard(known: string): Reading | undefined {
  if (!/(?:suit|sign):.$/.test(known)) return undefined;
  for (const form of CARDS) {
    const match = form.exec(known);
    if (match) return { group: `card:${match[1]}${match[2]}`, count: 1 };
  }
  return CARD_OR_COUNT.test(known) ? 'card-or-count' : undefined;
}

function written(kind: string, size: string, name: string | undefined, count: number): Phrase {
  return { group: name ? `${kind}${size}:${name}` : `${kind}${size}`, count };
}

function readSet(size: string, count: number, { rank, suit, others }: Qualities): Reading {
  if (suit || others.includes('one-suit') || others.includes('same-suit')) return 'set-with-suit';
  // "2 sets of the same rank" may tie the sets to one another, which no contract can.
  if (count > 1 && others.includes('kind')) return 'unknown-group';
  return written('set', size, rank, count);
}

function readSuited(kind: string, size: string, count: number, { rank, suit, others }: Qualities): Reading {
  if (rank || others.includes('kind')) return 'unknown-group';
  if (others.includes('any-suit')) return 'one-suit-or-mixed';
  if (others.includes('mixed')) {
    return suit || others.length > 1 ? 'one-suit-or-mixed' : written(kind, size, 'mixed', count);
  }
  if (count > 1 && !suit && others.includes('same-suit')) return 'shared-suit';
  return written(kind, size, suit, count);
}

function readWithNoun(parts: Partial<Record<string, string>>, qualities: Qualities): Reading {
  const { count: typedCount = '', before, noun = '', plural, after } = parts;
  const isCounted = /\d/.test(typedCount);
  const count = isCounted ? Number(typedCount) : 1;
  const sizes = [before, after, noun === 'pair' ? '2' : undefined].filter((size) => size !== undefined);
  const [size] = sizes;
  if (size === undefined) return 'no-size';
  if (sizes.length > 1) return 'stray-number';
  if (plural && !isCounted) return 'no-count';
  const isSet = noun === 'set' || noun === 'pair';
  return isSet ? readSet(size, count, qualities) : readSuited(noun, size, count, qualities);
}

function readWithoutNoun(size: string, qualities: Qualities): Reading {
  const { rank, suit, others } = qualities;
  if (rank || others.includes('kind')) return readSet(size, 1, qualities);
  if (others.includes('mixed')) return 'unknown-group';
  return suit || others.length > 0 ? readSuited('suit', size, 1, qualities) : 'stray-number';
}

/** Whether the words only say which cards, as "mixed" does in "run of 8, mixed". */
export function isOnlyQualities(known: string): boolean {
  return known.split(' ').every((word) => word === 'of' || QUALITY.test(word)) && !readCard(known);
}

export function readPhrase(known: string): Reading {
  const card = readCard(known);
  if (card) return card;
  // "Hearts 7" is as likely the name of a card.
  if (/^(?:suit|sign):. \d+$/.test(known)) return 'card-or-count';
  const words = known.split(' ');
  if (words.includes('times')) return 'copies-or-groups';
  // A straight is mixed in poker, and of one suit in rummy.
  if (words.includes('straight')) return 'one-suit-or-mixed';
  const parts = takenApart(words);
  if (!parts) return 'unknown-group';
  const { qualities, rest } = parts;
  if (qualities.rank === '2') return 'wild-named';

  const withNoun = WITH_NOUN.exec(rest)?.groups;
  if (withNoun) return readWithNoun(withNoun, qualities);
  const size = WITHOUT_NOUN.exec(rest)?.groups?.size;
  if (size) return readWithoutNoun(size, qualities);
  if (/^(?:a|the|any)?$/.test(rest) && (qualities.rank || qualities.suit)) return 'no-size';
  return /\d \d+$/.test(rest) ? 'stray-number' : 'unknown-group';
}
