import type { OptionValue } from '@facedown/engine';
import type { Golf, Reason } from '@facedown/games/golf';
import type { GameWords } from '../../board/kit.ts';

const reasons: Record<Reason, string> = {
  'learn-column': 'Turn this one up: its column has the most to tell you.',
  'take-match': 'Take the discard: it matches a card in one of your columns.',
  'take-low': 'Take the discard: a draw is unlikely to be better.',
  'try-stock': 'Try the stock: it should do more for you than the discard.',
  'match-column': 'This swap completes a column, which then scores nothing.',
  'build-column': 'This swap puts two alike in a column. One more cancels it.',
  'replace-high': 'This swap gets rid of a higher card.',
  'replace-unknown': 'Your card is probably better than this hidden one.',
  'go-out': 'This finishes your grid, and it is a good moment to end the hole.',
  'least-harm': 'This swap costs little: a face-up card can be matched, and the next player cannot take it.',
  'no-use': 'Discard it: it helps nowhere in your grid.',
  'stay-in': 'Keep a card face down: it is too early to end the hole.',
  'next-hole': 'The hole is scored. Tap Ready.',
};

const common: GameWords<Golf> = {
  round: 'Hole',
  goal: 'The lowest total wins.',
  reasons,
  refusals: {
    'not-your-turn': 'It is not your turn yet.',
    'no-such-card': 'There is no card there.',
    'turn-up-first': 'First turn up two of your own cards.',
    'draw-first': 'First take a card from the stock or the discards.',
    'place-first': 'You are holding a card. Place it first.',
    'hole-over': 'This hole is over.',
    'already-face-up': 'That card is already face up.',
    'face-down-only': 'In this game you can only replace a face-down card.',
    'must-swap': 'A card taken from the discards must go into your grid.',
    'must-turn-up': 'Now turn up one of your face-down cards.',
  },
  options: {
    holes: { label: 'Holes' },
    twoValue: { label: 'A two scores' },
    jokers: { label: 'Play with jokers' },
    jokerValue: { label: 'A joker scores' },
    mustSwapDiscard: {
      label: 'A taken discard must be used',
      help: 'It cannot go straight back on the pile.',
    },
    flipOnDiscard: {
      label: 'Turn a card up after discarding',
      value: (value: OptionValue) =>
        ({ never: 'Never', may: 'If you like', must: 'Always' })[String(value)] ?? '',
    },
    lastLap: { label: 'One last turn each', help: 'Once a grid is all face up, the others play once more.' },
  },
};

export const en = {
  ...common,
  you: 'You',
  stock: 'Stock',
  discards: 'Discard',
  hand: 'In hand',
  matched: 'matched column',
  lastMove: 'last move',
  wentOut: 'went out',
  discardIt: 'Discard it',
  pass: 'Turn none up',
  grid: (name: string, score: number) => `${name}, showing ${score}`,
  cell: (owner: string | undefined, row: number, column: number, notes: readonly string[]) =>
    `${owner ? `${owner}’s` : 'Your'} row ${row}, column ${column}: ${notes.join(', ')}`,
  stockLabel: (count: number) => `Stock, ${count} left`,
  discardLabel: (top: string | undefined) => `Discards: ${top ?? 'empty'}`,
  heldLabel: (card: string) => `In hand: ${card}`,
  prompts: {
    waiting: (name: string, lastLap: boolean) => `${lastLap ? 'Last lap. ' : ''}${name} is playing…`,
    open: (left: number): string =>
      left > 1 ? 'Your turn. Turn up two of your cards.' : 'Turn up one more card.',
    draw: (lastLap: boolean) =>
      `${lastLap ? 'Last turn!' : 'Your turn.'} Take from the stock or the discards.`,
    place: (card: string) => `Swap the ${card} into your grid, or discard it.`,
    swap: (card: string) => `Swap the ${card} into your grid.`,
    mayFlip: 'You may turn up one of your cards.',
    mustFlip: 'Turn up one of your cards.',
  },
  tips: {
    open: 'Low cards are good. Tap any two of yours to see what you have.',
    draw: 'Take the discard if it is low or matches a column. Otherwise try the stock.',
    match: (rows: number) =>
      `Tap a card to replace it. ${rows === 2 ? 'Two' : 'Three'} of one rank in a column score 0.`,
    final: 'Tap a face-down card to replace it. Once a card is face up, it stays.',
    last: 'Someone has finished. After this turn your hidden cards are turned up and count.',
  },
  log: {
    dealt: (hole: number, card: string) => `Hole ${hole} was dealt, with the ${card} face up.`,
    flipped: (who: string, card: string) => `${who} turned up the ${card}.`,
    drew: (who: string) => `${who} drew from the stock.`,
    took: (who: string, card: string) => `${who} took the ${card}.`,
    swapped: (who: string, card: string, out: string) => `${who} swapped in the ${card} for the ${out}.`,
    discarded: (who: string, card: string) => `${who} discarded the ${card}.`,
    wentOut: (who: string) => `${who} went out.`,
    turnedUp: (who: string) => `${who} showed the remaining cards.`,
    restocked: 'The discards were shuffled into a new stock.',
    lapLimit: 'Nobody went out within the limit of turns, so the hole ended.',
    scored: (scores: readonly string[]) => `Scores for the hole: ${scores.join(', ')}.`,
  },
  lessons: {
    goal: {
      title: 'Score low',
      text: 'Usually joker −2, king 0, ace 1, jack and queen 10. The rest count their number.',
    },
    turn: (sudden: boolean) => ({
      title: 'Take one, swap one',
      text: `Take from the stock or the discards. Swap it for ${sudden ? 'a face-down card' : 'any card'} of yours. One from the stock may be thrown away.`,
    }),
    match: (rows: number) => ({
      title: 'Match a column',
      text: `${rows === 2 ? 'Two' : 'Three'} of one rank in a column score nothing, however high.`,
    }),
    end: (sudden: boolean) => ({
      title: 'Go out',
      text: `When a grid is all face up, ${sudden ? 'the hole usually ends at once' : 'the others usually get one last turn'}. Hidden cards count too.`,
    }),
  },
};
