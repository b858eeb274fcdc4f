import {
  isCard,
  rankOf,
  RANKS,
  Refusal,
  sum,
  SUITS,
  type Card,
  type Rank,
  type Suit,
} from '@facedown/engine';
import { DECKS, FULL_HAND, isWild, LONGEST_RUN } from './cards.ts';

/** One group that a contract asks for. Where it names no rank or suit, the player chooses one. */
export type Need =
  | { readonly kind: 'set'; readonly size: number; readonly rank?: Rank }
  | { readonly kind: 'run'; readonly size: number; readonly suit?: Suit | 'mixed' }
  | { readonly kind: 'suit'; readonly size: number; readonly suit?: Suit }
  | { readonly kind: 'card'; readonly size: 1; readonly card: Card };

/** Why a line is not a contract, or is one that no hand could meet. */
export type ContractCause =
  | 'empty-group'
  | 'unknown-group'
  | 'unknown-rank'
  | 'unknown-suit'
  | 'unknown-card'
  | 'wild-named'
  | 'group-too-small'
  | 'run-too-long'
  | 'too-many-cards'
  | 'too-many-copies';

export interface ContractFault {
  readonly cause: ContractCause;
}

const SMALLEST = { set: 2, run: 3, suit: 2 };
const SUIT_SIGNS = '♠♥♦♣';
const ARABIC_DIGITS = /[\u0660-\u0669\u06F0-\u06F9]/g;

/** Typing differences that change no meaning are removed: case, spaces, invisible marks, other digits, suit signs. */
function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replaceAll(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .replaceAll(ARABIC_DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll(/[♠♥♦♣]/g, (sign) => SUITS[SUIT_SIGNS.indexOf(sign)] ?? sign)
    .toUpperCase();
}

function readCard(card: string): Need | ContractCause {
  if (!isCard(card)) return 'unknown-card';
  return isWild(card) ? 'wild-named' : { kind: 'card', size: 1, card };
}

function readNeed(text: string): Need | ContractCause {
  if (text === '') return 'empty-group';
  if (text.startsWith('CARD:')) return readCard(text.slice('CARD:'.length));
  const [, word, digits, name] = /^(SET|RUN|SUIT)(\d+)(?::([^:]*))?$/.exec(text) ?? [];
  if (word === undefined) return 'unknown-group';
  const kind = word.toLowerCase() as keyof typeof SMALLEST;
  const size = Number(digits);
  if (size < SMALLEST[kind]) return 'group-too-small';
  if (kind === 'run' && size > LONGEST_RUN) return 'run-too-long';
  if (name === undefined) return { kind, size };
  if (kind === 'set') {
    const rank = RANKS.find((each) => each === name);
    if (rank === '2' || name === 'JK') return 'wild-named';
    return rank ? { kind, size, rank } : 'unknown-rank';
  }
  if (kind === 'run' && name === 'MIXED') return { kind, size, suit: 'mixed' };
  const suit = SUITS.find((each) => each === name);
  return suit ? { kind, size, suit } : 'unknown-suit';
}

/** Wilds can fill all but one place of any group, so only the natural cards that a contract names can run short. */
function outrunsDecks(needs: readonly Need[]): boolean {
  const cards = needs.flatMap((need) => (need.kind === 'card' ? [need.card] : []));
  const ranks = [...cards.map(rankOf), ...needs.flatMap((need) => (need.kind === 'set' && need.rank) || [])];
  const exceeds = (names: readonly string[], copies: number): boolean =>
    names.some((name) => names.filter((other) => other === name).length > copies);
  return exceeds(cards, DECKS) || exceeds(ranks, DECKS * SUITS.length);
}

export function sizeOf(needs: readonly Need[]): number {
  return sum(needs.map(({ size }) => size));
}

export function readContract(text: string): readonly Need[] | ContractFault {
  const needs: Need[] = [];
  for (const part of tidy(text).split('+')) {
    const need = readNeed(part);
    if (typeof need === 'string') return { cause: need };
    needs.push(need);
  }
  if (sizeOf(needs) > FULL_HAND) return { cause: 'too-many-cards' };
  return outrunsDecks(needs) ? { cause: 'too-many-copies' } : needs;
}

const MOST_REMEMBERED = 2000;
const remembered = new Map<string, readonly Need[]>();

/** The groups of a contract, in its order. Throws a `Refusal` if the text is not a contract. */
export function needsOf(contract: string): readonly Need[] {
  // Views carry contracts as text, and every check of a move reads them.
  const known = remembered.get(contract);
  if (known) return known;
  const needs = readContract(contract);
  if ('cause' in needs) throw new Refusal('bad-contract', { cause: needs.cause, contract });
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(contract, needs);
  return needs;
}

export function writeNeed(need: Need): string {
  if (need.kind === 'card') return `card:${need.card}`;
  const name = need.kind === 'set' ? need.rank : need.suit;
  return `${need.kind}${need.size}${name ? `:${name}` : ''}`;
}

export function writeContract(needs: readonly Need[]): string {
  return needs.map(writeNeed).join(' + ');
}
