import { HIDDEN, NO_CARD } from '@facedown/engine';
import { cardName, indexOf, LARGE_INDEX, pileBase, pileCaptions, spoken } from '../../../board/kit.ts';
import { BACK, heldArt } from '../art/cards.ts';
import { discarding, mayDiscard } from '../draft.ts';
import type { Layout } from '../layout.ts';
import { cardOf, type TapEffect, type InteractivePiece, type BoardContext } from '../local.ts';

export function pilePieces(
  table: BoardContext,
  { stock, discard, caption, own }: Layout,
): InteractivePiece[] {
  const { labels, says, cards } = spoken('thwart');
  const { shared } = table.view;
  const { selected } = table.local;
  const least = table.large ? LARGE_INDEX : 0;
  const top = shared.discard === NO_CARD ? undefined : shared.discard;
  const drawing = (from: 'stock' | 'discard'): Partial<InteractivePiece> => {
    const draw: TapEffect = { move: { type: 'draw', from } };
    return own ? { tap: draw, drops: { hand: draw } } : {};
  };
  const throwing: Partial<InteractivePiece> = selected
    ? { tap: discarding(table, selected), label: labels.discardCard({ card: cardName(cardOf(selected)) }) }
    : { tap: { say: says.chooseFirst } };

  return [
    pileBase('stock', stock, shared.stockSize),
    pileBase('discard', discard, shared.discardSize),
    ...pileCaptions(caption, [stock, cards.stock], [discard, cards.discards]),
    {
      id: 'stock',
      ...stock,
      ...(shared.stockSize > 0 && { face: HIDDEN, art: BACK }),
      label: labels.stock({ count: shared.stockSize }),
      ...drawing('stock'),
    },
    {
      id: 'discard',
      ...discard,
      ...(top && { face: top, art: heldArt(top, least), index: indexOf(discard, least) }),
      label: labels.discards({ empty: !top, top: top && cardName(top) }),
      marked: shared.lastAction === 'discarded',
      ...(mayDiscard(table) ? throwing : drawing('discard')),
    },
  ];
}
