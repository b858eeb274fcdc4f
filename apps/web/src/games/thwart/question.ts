import { HIDDEN } from '@facedown/engine';
import type { Play, Thwart } from '@facedown/games/thwart';
import { cardName, spoken } from '../../board/kit.ts';
import { groupsShown, withPlay } from './draft.ts';
import { drafted, picker, type BoardContext } from './local.ts';
import { placeLine } from './phrases.ts';

/** A line for each group and each addition, which is named as it would lie after those before it. */
function playLines(table: BoardContext, play: Play): string[] {
  const words = spoken('thwart').questions;
  const added = play.additions.map((addition, count) => {
    const local = withPlay(table.local, { ...play, additions: play.additions.slice(0, count) });
    const before = { ...table, local };
    const seat = groupsShown(before)[addition.group]?.seat ?? 0;
    return words.add({ card: cardName(addition.card), place: placeLine(before, { ...addition, seat }) });
  });
  return [...play.groups.map((cards) => words.layDown({ cards: cards.map(cardName) })), ...added];
}

export function question(table: BoardContext, move: Thwart['move']): string {
  const words = spoken('thwart').questions;
  if (move.type === 'play') return playLines(table, move).join('\n');
  if (move.type === 'discard') return spoken('thwart').prompts.discardIt({ card: cardName(move.card) });
  const takes = move.type === 'draw' && move.from === 'discard';
  return takes ? words.take({ card: cardName(table.view.shared.discard || HIDDEN) }) : words.draw;
}

export function piecesOf({ local }: BoardContext, move: Thwart['move']): string[] {
  if (move.type === 'draw') return [move.from];
  if (move.type === 'play') return drafted(withPlay(local, move).draft);
  const held = move.type === 'discard' && picker(local.order)(move.card);
  return held ? [held] : [];
}
