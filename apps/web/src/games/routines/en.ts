import type { Reason, Routines } from '@facedown/games/routines';
import { listIn, pluralIn, type GameWords } from '../../board/kit.ts';

const [plural, list] = [pluralIn('en'), listIn('en')];
const cards = (count: number) => plural(count, { one: '# card', other: '# cards' });

interface Outcome {
  readonly right: boolean;
}

const reasons: Record<Reason, string> = {
  'go-out': 'This is your last card. It wins the game.',
  'only-play': 'This is your only play.',
  'hide-routine': 'This play tells the others least about your routine.',
  'stay-playable': 'This play leaves you the cards that are easiest to lay.',
  'cannot-play': 'Nothing of yours can be laid just now.',
  'keep-hidden': 'Keep it: laying it would give your routine away.',
  'sure-guess': 'Guess: their plays leave only this routine.',
  'likely-guess': 'Guess: this is their likeliest routine, and worth the risk.',
  'last-chance': 'Somebody is about to go out, so a long shot is better than none.',
  'give-hardest': 'Give this card: it is the hardest for you to lay.',
  'routine-exposed': 'Change your routine: your plays have given it away.',
  'routine-stuck': 'Change your routine: it lets you lay nothing.',
  'next-game': 'This game is over. Tap Ready.',
};

const common: GameWords<Routines> = {
  round: 'Game',
  goal: 'Most games won takes the match.',
  reasons,
  refusals: {
    'not-your-turn': 'It is not your turn yet.',
    'game-over': 'This game is over.',
    'play-or-draw': 'Lay a card, or draw if you cannot.',
    'play-or-keep': 'Lay the card that you drew, or keep it.',
    'choose-penalty': 'First give them a card, or make them draw.',
    'not-in-hand': 'That card is not in your hand.',
    'drawn-card-only': 'After a draw, only the drawn card can be laid.',
    'no-such-cell': 'Lay it on one of the nine cards.',
    'too-low': 'Too low. Lay the same number or higher, or the same colour.',
    'routine-forbids': 'Your routine forbids that. Nobody else saw you try.',
    'must-play': 'You have a card that fits, so you cannot draw.',
    'already-guessed': 'You have already guessed this turn.',
    'no-such-opponent': 'Guess at another player.',
    'already-changed': 'You have used your one change in this game.',
  },
  options: {
    games: { label: 'Games' },
    guessPenalty: {
      label: 'The loser of a guess',
      value: (value) => (value === 'choice' ? 'Gets the winner’s choice' : 'Draws a card'),
    },
    firstPlayer: { label: 'Who opens', help: 'By tradition, the youngest.' },
    deductionAid: {
      label: 'Deduction aid',
      help: 'Notebooks cross out the routines that a player’s plays rule out.',
    },
  },
};

export const en = {
  ...common,
  you: 'You',
  colours: { R: 'red', Y: 'yellow', G: 'green', B: 'blue' },
  card: (colour: string, number: number) => `${colour} ${number}`,
  demands: {
    colours: (first: string, second: string) => `on ${first} or ${second}`,
    alike: 'even on even, odd on odd',
    unlike: 'even on odd, odd on even',
    around: 'around the last card',
    away: 'not around the last card',
  },
  yourRoutine: 'Your routine',
  newRoutine: 'New routine!',
  yours: 'Yours:',
  tenRoutines: 'Ten routines',
  tapToSee: 'Tap to see them all',
  tenIntro: 'Each player has a different one, and may lay a card only…',
  tenNotes:
    '“Around” is the neighbouring cards, diagonals included, but not the last card itself. Zero is even.',
  last: 'Last',
  lastPlayed: 'last played',
  closed: 'closed by your routine',
  pickFirst: 'First tap a card in your hand.',
  routineLabel: (heading: string, text: string) => `${heading}: ${text}. Show all ten`,
  cell: (row: number, column: number, notes: readonly string[]) =>
    `Row ${row}, column ${column}: ${notes.join(', ')}`,
  pile: (count: number) => `Pile, ${count} left`,
  seat: (name: string, count: number) => `${name}, ${cards(count)}. Open the notebook`,
  ownHand: (count: number) => `Your hand, ${cards(count)}`,
  inHand: (card: string, { drawn }: { drawn: boolean }) => `Your ${card}${drawn ? ', just drawn' : ''}`,
  buttons: {
    guess: 'Guess theirs!',
    change: 'Change mine',
    draw: 'Draw',
    keep: 'Keep it',
    giveOne: 'Give a card',
    give: (card: string) => `Give ${card}`,
    makeDraw: 'Make them draw',
  },
  whom: 'Guess whose routine?',
  suspect: (name: string, clues: number) => `${name}\n${plural(clues, { one: '# clue', other: '# clues' })}`,
  stakes: {
    choice:
      'If you are right, you give them a card or make them draw. If you are wrong, they do that to you.',
    draw: 'If you are right, they draw a card. If you are wrong, you do.',
  },
  confirmGuess: (name: string, routine: string, stakes: string) => ({
    title: `${name} lays only ${routine}?`,
    text: `${stakes} Either way, they get a new routine.`,
    yes: 'Guess',
  }),
  confirmChange: {
    title: 'Change your routine?',
    text: 'You get a different one at random, and everybody’s notes on you are wiped. You can do this once a game.',
    yes: 'Change',
  },
  notebook: {
    title: (name: string) => `Notebook: ${name}`,
    status: (count: number, { mayChange }: { mayChange: boolean }) =>
      `Holds ${cards(count)}. ${mayChange ? 'May still choose a new routine, once' : 'Has already chosen a new routine once'}.`,
    legend: 'Newest first. The dot is the last card before the move.',
    empty: 'No plays yet under this routine.',
    earlier: (count: number) => plural(count, { one: 'And # earlier move.', other: 'And # earlier moves.' }),
    on: 'on',
    stuck: 'Had to draw',
    guess: 'Guess: they lay only…',
    ruledOut: 'Ruled out:',
    exposed: (routine: string) => `Routine: ${routine}`,
    place: (row: number, column: number) => `row ${row}, column ${column}`,
    playSpoken: (card: string, under: string, place: string, mark: string) =>
      `${card} on ${under} at ${place}. The last card was at ${mark}.`,
    drawSpoken: (grid: readonly string[], mark: string) =>
      `Had to draw, facing ${list(grid)}. The last card was at ${mark}.`,
  },
  briefing: (routine: string, hand: readonly string[]) =>
    `Your routine: lay only ${routine}. Your cards: ${hand.join(', ')}.`,
  outcome: (who: string, target: string | undefined, { right }: Outcome) =>
    `${who} guessed ${target ? `${target}’s` : 'your'} routine ${right ? 'right' : 'wrong'}.`,
  prompts: {
    guessWas: ({ right }: Outcome): string => (right ? 'Right guess!' : 'Wrong guess!'),
    waiting: (name: string) => `${name} is playing…`,
    choosing: (name: string, { right }: Outcome) =>
      `${right ? 'Right' : 'Wrong'} guess! ${name} picks the penalty…`,
    youWereRight: (name: string) => `Right! Give ${name} a card, or make them draw.`,
    theyWereWrong: (name: string) => `${name} guessed wrong! Pick their penalty.`,
    playOrGuess: 'Your turn. Pick a card to lay, or guess first.',
    play: 'Now pick a card to lay.',
    stuck: 'Your turn. Nothing fits, so draw a card.',
    lay: (card: string) => `Lay the ${card} on a lit card.`,
    nowhere: (card: string) => `The ${card} fits nowhere just now.`,
    drawnFits: (card: string) => `You drew the ${card}. Lay it or keep it.`,
    drawnStuck: (card: string) => `You drew the ${card}. It fits nowhere, so keep it.`,
  },
  tips: {
    routine: 'Your routine is a secret rule about where you may lay. Be first to run out of cards.',
    cover: 'Lay on the same colour, or on a number no higher than yours.',
    notebook: 'Tap a player to see their plays. What do those have in common?',
    guess: 'A right guess gives them an extra card, and does not use up your turn.',
    stuck: 'Before you draw, you can still guess or change your routine.',
    penalty: 'Giving a card brings you closer to winning. Tap one, then Give.',
  },
  breakdown: {
    wentOut: 'went out',
    fewest: 'fewest cards',
    left: (count: number) => (count === 0 ? 'No cards left' : `${cards(count)} left`),
  },
  log: {
    dealt: (game: number, opener: string) => `Game ${game} was dealt. First to play: ${opener}.`,
    played: (who: string, card: string, under: string, row: number, column: number) =>
      `${who} laid ${card} on ${under}, row ${row}, column ${column}.`,
    drew: (who: string) => `${who} could not play, and drew.`,
    drewPenalty: (who: string) => `${who} drew a penalty card.`,
    drawSkipped: (who: string) => `${who} had nothing left to draw.`,
    itWas: (card: string) => `It was the ${card}.`,
    kept: (who: string) => `${who} kept the card.`,
    guessed: (who: string, target: string | undefined, routine: string, { right }: Outcome) =>
      `${who} guessed that ${target ? `${target} lays` : 'you lay'} only ${routine}: ${right ? 'right' : 'wrong'}.`,
    gave: (who: string, target: string | undefined) => `${who} gave ${target ?? 'you'} a card.`,
    changed: (who: string) => `${who} chose to change routine.`,
    renewed: (who: string) => `${who} got a new routine.`,
    yourNew: (routine: string) => `Your new routine: ${routine}.`,
    restocked: 'The covered cards were shuffled into a new pile.',
    stalled: 'No card moved for a whole lap, so everybody gets a new routine.',
    lapLimit: 'Nobody went out within the limit of turns, so the fewest cards win.',
    won: (names: readonly string[]) => `${list(names)} won the game.`,
  },
  lessons: {
    lay: {
      title: 'Lay all your cards',
      text: 'Cover a card of the same colour, or one with the same or a lower number. If you cannot, draw.',
    },
    routine: {
      title: 'Obey your routine',
      text: 'It is a secret rule, one of ten, such as “only on yellow or blue”.',
    },
    guess: {
      title: 'Guess theirs',
      text: 'Once a turn, before you play. Whoever loses the guess gets an extra card.',
    },
    change: { title: 'Change once', text: 'Stuck, or found out? Once a game you can take a new routine.' },
  },
};
