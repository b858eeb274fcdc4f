import { HIDDEN } from '@facedown/engine';
import type { Play, Thwart } from '@facedown/games/thwart';
import { cardName, spoken, type Catalogue } from '../../board/kit.ts';
import { groupsShown, withPlay } from './draft.ts';
import type { BoardContext } from './local.ts';
import { placeLine } from './phrases.ts';
import { WORDS } from './words/index.ts';

const en = {
  draw: 'Draw from the stock?',
  take: (card: string) => `Take the ${card} from the discards?`,
  layDown: (cards: string) => `Lay down: ${cards}.`,
  add: (card: string, place: string) => `Add the ${card} (${place}).`,
};

const ar: typeof en = {
  draw: 'هل تسحب من الكومة؟',
  take: (card) => `هل تأخذ ${card} من الأرض؟`,
  layDown: (cards) => `النزول: ${cards}.`,
  add: (card, place) => `إضافة ${card} (${place}).`,
};

const QUESTIONS: Catalogue<typeof en> = { en, ar };

/** A line for each group and each addition, which is named as it would lie after those before it. */
function playLines(table: BoardContext, play: Play): string[] {
  const words = spoken(QUESTIONS);
  const added = play.additions.map((addition, count) => {
    const local = withPlay(table.local, { ...play, additions: play.additions.slice(0, count) });
    const before = { ...table, local };
    const seat = groupsShown(before)[addition.group]?.seat ?? 0;
    return words.add(cardName(addition.card), placeLine(before, { ...addition, seat }));
  });
  return [...play.groups.map((cards) => words.layDown(spoken(WORDS).list(cards.map(cardName)))), ...added];
}

export function question(table: BoardContext, move: Thwart['move']): string {
  const words = spoken(QUESTIONS);
  if (move.type === 'play') return playLines(table, move).join('\n');
  if (move.type === 'discard') return spoken(WORDS).prompts.discardIt(cardName(move.card));
  const takes = move.type === 'draw' && move.from === 'discard';
  return takes ? words.take(cardName(table.view.shared.discard || HIDDEN)) : words.draw;
}
