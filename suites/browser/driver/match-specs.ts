import type { MatchSpec } from './plan.ts';

const GOLF = ['draw from the stock', 'draw from the discard', 'swap', 'discard'];

/** For each game, a short match that holds every kind of move. */
export const MATCH_SPECS: readonly MatchSpec[] = [
  {
    game: 'golf6',
    seats: 2,
    options: { holes: 1, flipOnDiscard: 'may' },
    kinds: [...GOLF, 'opening flip', 'flip after a discard', 'pass'],
  },
  { game: 'golf9', seats: 2, options: { holes: 1 }, kinds: [...GOLF, 'opening flip'] },
  { game: 'golf-sudden', seats: 2, options: { holes: 2 }, kinds: [...GOLF, 'ready'] },
  { game: 'golf4', seats: 2, options: { holes: 2 }, kinds: [...GOLF, 'endLook', 'knock', 'ready'] },
  {
    game: 'golf8',
    seats: 2,
    options: { holes: 1, flipWhen: 'together', flipAsTurn: true },
    kinds: [...GOLF, 'opening flip', 'flip as a turn', 'flip after a discard', 'pass'],
  },
  {
    game: 'skru',
    seats: 3,
    options: { rounds: 2 },
    kinds: [
      'end the opening look',
      'draw',
      'keep',
      'discard',
      'take',
      'peek',
      'spy',
      'eye on own cards',
      'eye on the others',
      'end a look',
      'swap',
      'replica',
      'decline',
      'replicate rightly',
      'replicate wrongly',
      'call',
      'ready',
    ],
  },
  {
    game: 'thwart',
    seats: 2,
    options: { hands: 2 },
    kinds: [
      'draw from the stock',
      'draw from the discard',
      'discard',
      'lay down as proposed',
      'lay down, edited',
      'add a card',
      'add several cards',
      'choose where to add',
      'ready',
    ],
  },
  {
    game: 'routines',
    seats: 3,
    options: { games: 1 },
    // Better players are seldom stuck, and so seldom draw.
    level: 'easy',
    kinds: [
      'play',
      'draw',
      'play the drawn card',
      'keep',
      // Twice each, since a guess leads to only one of the winner's two choices.
      'guess rightly',
      'guess rightly',
      'guess wrongly',
      'guess wrongly',
      'give a card',
      'make them draw',
      'give a card, out of turn',
      'make them draw, out of turn',
      'change',
    ],
  },
];
