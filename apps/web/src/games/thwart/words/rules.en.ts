import type { Suit } from '@facedown/engine';
import { LIST_LIMITS, type ListCause, type Reason, type Thwart } from '@facedown/games/thwart';
import { CARD_WORDS, type GameWords } from '../../../board/kit.ts';

const reasons: Record<Reason, string> = {
  'take-for-contract': 'Take the discard: it brings your contract nearer.',
  'take-to-add': 'Take the discard: it fits a group on the table.',
  'draw-fresh': 'Draw from the stock: a fresh card is likelier to help.',
  'lay-down': 'Lay down now, and the Thwart card is yours whoever goes out.',
  'go-out': 'You can play every card and end the hand.',
  'add-now': 'Add these now: nothing is gained by waiting.',
  'least-useful': 'Discard this one: it does least for your contract.',
  'safe-discard': 'Discard this one: the next player does not seem to want it.',
  'save-additions': 'Discard this dead card, and save the additions for one last play.',
  'dead-card': 'Discard this one: it fits no group.',
  'hold-contract': 'Nobody is close to going out, so shed a dead card before you lay down.',
  ready: 'The hand is scored. Tap Ready.',
};

const causes: Record<ListCause, string> = {
  'empty-group': 'a + has no group beside it.',
  'unknown-group': 'write each group like set3, run5:C, suit7:H or card:8H.',
  'unknown-rank': 'a rank is 3 to 10, J, Q, K or A.',
  'unknown-suit': 'a suit is S, H, D or C. A run may also be mixed.',
  'unknown-card': 'write a card as rank and suit, like 8H or QS.',
  'wild-named': 'twos and jokers are wild, so a contract cannot name them.',
  'group-too-small': 'a set or a suit needs at least 2 cards, and a run 3.',
  'run-too-long': 'a run holds 13 cards at most.',
  'too-many-cards': 'it needs more than the 14 cards that a hand can hold.',
  'too-many-copies': 'three decks do not hold that many of one card or rank.',
  'not-text': 'the list must be text.',
  'too-long': `the list runs past ${LIST_LIMITS.characters} characters here.`,
  'too-many-lines': `a list holds ${LIST_LIMITS.contracts} contracts at most.`,
  'too-few': 'the list ends too soon. It needs a contract for each player.',
  'free-listed': 'leave FREE cards out. Ten are added for you.',
};

export const common: GameWords<Thwart> = {
  round: 'Hand',
  goal: 'The most Thwart cards wins. Contracts break a tie, then going out.',
  reasons,
  refusals: {
    'not-your-turn': 'It is not your turn yet.',
    'draw-first': 'First take a card from the stock or the discards.',
    'already-drawn': 'You have taken your card. Now play or discard.',
    'must-discard': 'Finish your turn with a discard.',
    'hand-over': 'This hand is over.',
    'stock-empty': 'The stock is empty. Take the discard.',
    'discard-empty': 'There is no discard. Draw from the stock.',
    'not-in-hand': 'You do not hold that card.',
    'just-taken': 'You just took that card. Discard a different one.',
    'empty-play': 'Choose some cards to play first.',
    'already-down': 'Your contract is already down.',
    'lay-down-first': 'Lay your contract down before you add to groups.',
    'whole-contract': 'The whole contract must go down at once.',
    'no-such-group': 'That group is not on the table.',
    'does-not-fit': 'That card fits no group there.',
    'group-too-short': 'A group has too few cards.',
    'needs-natural': 'Each group needs a card that is not wild.',
    'not-the-card': 'Only the named card will do, not even a wild.',
    'wrong-rank': 'A set has a card of the wrong rank.',
    'wrong-suit': 'A group has a card of the wrong suit.',
    'not-in-sequence': 'A run must go up one rank at a time.',
  },
  options: {
    hands: { label: 'Hands' },
    endWhenAllDown: {
      label: 'End a hand once all are down',
      help: 'Otherwise it goes on until someone is out.',
    },
    freeScores: { label: 'FREE cards score', help: 'Otherwise a FREE card only brings another.' },
    discardAfterPlay: {
      label: 'Discard after playing',
      help: 'As in most rummies. Otherwise a play ends the turn.',
    },
    contracts: {
      label: 'Your own contracts',
      help: 'One to a line, such as set3:K + run5. Leave it empty for our deck.',
      value: (list) => (list ? `Own list of ${String(list).split('\n').length}` : 'Standard deck'),
      fault: ({ line, cause }) => `Line ${line}: ${causes[cause as ListCause] ?? causes['unknown-group']}`,
    },
  },
};

export const { suits } = CARD_WORDS.en;

const PLURALS: Readonly<Record<string, string>> = {
  A: 'aces',
  3: 'threes',
  4: 'fours',
  5: 'fives',
  6: 'sixes',
  7: 'sevens',
  8: 'eights',
  9: 'nines',
  10: 'tens',
  J: 'jacks',
  Q: 'queens',
  K: 'kings',
};

export const plural = (rank: string) => PLURALS[rank] ?? rank;
const some = (times: number, noun: string) => (times > 1 ? `${times} ${noun}s` : `a ${noun}`);

export const needs = {
  times: (text: string, times: number) => (times > 1 ? `${text} (×${times})` : text),
  card: (name: string) => `the ${name}`,
  rank: (size: number, rank: string) => `${size}\u00A0${plural(rank)}`,
  set: (size: number, times: number) => `${some(times, 'set')} of ${size}`,
  run: (size: number, suit: Suit | 'mixed' | undefined, times: number) =>
    suit === 'mixed'
      ? `${some(times, 'mixed run')} of ${size}`
      : `${some(times, 'run')} of ${size}${suit ? ` in ${suits[suit]}` : ''}`,
  suit: (size: number, suit: Suit | undefined) => `${size} ${suit ? suits[suit] : 'of one suit'}`,
  rules: {
    set: 'Cards of one rank, in any suits.',
    run: 'Ranks in order, in one suit unless the run is mixed.',
    suit: 'Cards of one suit, in any order.',
    card: 'This very card. A wild will not do.',
  },
};
