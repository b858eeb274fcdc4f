import type { Move } from '@facedown/games/routines';
import { spoken, type Catalogue } from '../../board/kit.ts';
import { loserOf, type RoutinesTable } from './choosing.ts';
import { cardName, routineName, WORDS } from './words.ts';

const en = {
  play: (card: string, place: string) => `Lay the ${card} on ${place}?`,
  draw: 'Draw a card from the pile?',
  keep: (card: string) => `Keep the ${card} and end your turn?`,
  give: (card: string, name: string) => `Give ${name} the ${card}?`,
  makeDraw: (name: string) => `Make ${name} draw a card?`,
};

const ar: typeof en = {
  play: (card, place) => `هل تضع ${card} في ${place}؟`,
  draw: 'هل تسحب ورقة من الكومة؟',
  keep: (card) => `هل تحتفظ بورقة ${card} وتنهي دورك؟`,
  give: (card, name) => `هل تعطي ${name} ورقة ${card}؟`,
  makeDraw: (name) => `هل تفرض السحب على ${name}؟`,
};

const QUESTIONS: Catalogue<typeof en> = { en, ar };
const COLUMNS = 3;

export function question(table: RoutinesTable, move: Move): string {
  const words = spoken(QUESTIONS);
  const { notebook, confirmGuess, confirmChange } = spoken(WORDS);
  const drawn = table.view.own?.drawn;
  switch (move.type) {
    case 'play':
      return words.play(
        cardName(move.card),
        notebook.place(Math.floor(move.cell / COLUMNS) + 1, (move.cell % COLUMNS) + 1),
      );
    case 'draw':
      return words.draw;
    case 'keep':
      return words.keep(drawn ? cardName(drawn) : '');
    case 'give':
      return words.give(cardName(move.card), table.name(loserOf(table)));
    case 'makeDraw':
      return words.makeDraw(table.name(loserOf(table)));
    case 'guess':
      return confirmGuess(table.name(move.target), routineName(move.routine), '').title;
    default:
      return confirmChange.title;
  }
}
