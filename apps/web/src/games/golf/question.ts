import { HIDDEN } from '@facedown/engine';
import { COLUMNS, type Golf } from '@facedown/games/golf';
import { cardName, spoken, type BoardContext, type Catalogue } from '../../board/kit.ts';

const en = {
  place: (row: number, column: number) => `row ${row}, column ${column}`,
  flip: (place: string) => `Turn up your card in ${place}?`,
  draw: 'Draw from the stock?',
  take: (card: string) => `Take the ${card} from the discards?`,
  swap: (card: string, place: string) => `Put the ${card} in ${place}?`,
  discard: (card: string) => `Discard the ${card}?`,
  pass: 'End your turn with no card turned up?',
};

const ar: typeof en = {
  place: (row, column) => `الصف ${row}، العمود ${column}`,
  flip: (place) => `هل تكشف ورقتك في ${place}؟`,
  draw: 'هل تسحب من الكومة؟',
  take: (card) => `هل تأخذ ${card} من الأرض؟`,
  swap: (card, place) => `هل تضع ${card} في ${place}؟`,
  discard: (card) => `هل ترمي ${card}؟`,
  pass: 'هل تنهي دورك بلا كشف؟',
};

const QUESTIONS: Catalogue<typeof en> = { en, ar };

export function question({ view }: BoardContext<Golf>, first: Golf['move'], followUp?: Golf['move']): string {
  const words = spoken(QUESTIONS);
  // Only the top discard can be dragged straight into the grid.
  const move = followUp ?? first;
  const card = cardName(view.own?.held || view.shared.discard || HIDDEN);
  if ('slot' in move) {
    const place = words.place(Math.floor(move.slot / COLUMNS) + 1, (move.slot % COLUMNS) + 1);
    return move.type === 'flip' ? words.flip(place) : words.swap(card, place);
  }
  if (move.type === 'draw') return move.from === 'stock' ? words.draw : words.take(card);
  return move.type === 'discard' ? words.discard(card) : words.pass;
}
