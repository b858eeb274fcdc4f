import { HIDDEN, NO_CARD } from '@facedown/engine';
import type { Rect } from '@facedown/renderer';
import { indexOf } from '../../../board/art/faces.ts';
import { tagArt } from '../../../board/art/plates.ts';
import { pileArt, slotArt } from '../../../board/art/stock.ts';
import { cardName } from '../../../board/cardNames.ts';
import { around, LARGE_INDEX, middleOf, TARGET } from '../../../board/geometry.ts';
import { spoken } from '../../../words/locale.ts';
import { BACK, heldArt } from '../art/cards.ts';
import { discarding, mayDiscard } from '../draft.ts';
import type { Layout } from '../layout.ts';
import { cardOf, type Intent, type Spot, type Table } from '../local.ts';
import { WORDS } from '../words/index.ts';

export function pileSpots(table: Table, { stock, discard, line, own }: Layout): Spot[] {
  const { labels, says, cards } = spoken(WORDS);
  const { shared } = table.view;
  const { selected } = table.local;
  const least = table.large ? LARGE_INDEX : 0;
  const top = shared.discard === NO_CARD ? undefined : shared.discard;
  const hit = (place: Rect) =>
    around(middleOf(place), { width: Math.max(TARGET, place.width), height: Math.max(TARGET, place.height) });
  const drawing = (from: 'stock' | 'discard'): Partial<Spot> => {
    const draw: Intent = { move: { type: 'draw', from } };
    return own ? { tap: draw, drops: { hand: draw } } : {};
  };
  const throwing: Partial<Spot> = selected
    ? { tap: discarding(table, selected), label: labels.discardCard(cardName(cardOf(selected))) }
    : { tap: { say: says.chooseFirst } };
  const base = (id: string, place: Rect, count: number, text: string): Spot[] => {
    const spread = Math.min(14, (discard.x - stock.x - stock.width) / 2);
    const caption = {
      x: place.x - spread,
      y: place.y + place.height + 5,
      width: place.width + 2 * spread,
      height: line - 3,
    };
    return [
      { id: `${id}-pile`, ...place, art: count > 1 ? pileArt(count) : slotArt() },
      { id: `${id}-caption`, ...caption, art: tagArt(text, 'plain', table) },
    ];
  };

  return [
    ...base('stock', stock, shared.stockSize, cards.stock),
    ...base('discard', discard, shared.discardSize, cards.discards),
    {
      id: 'stock',
      ...stock,
      ...(shared.stockSize > 0 && { face: HIDDEN, art: BACK }),
      hit: hit(stock),
      label: labels.stock(shared.stockSize),
      ...drawing('stock'),
    },
    {
      id: 'discard',
      ...discard,
      ...(top && { face: top, art: heldArt(top, least), index: indexOf(discard, least) }),
      hit: hit(discard),
      label: labels.discards(top && cardName(top)),
      marked: shared.lastAction === 'discarded',
      ...(mayDiscard(table) ? throwing : drawing('discard')),
    },
  ];
}
