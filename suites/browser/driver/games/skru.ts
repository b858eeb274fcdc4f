import type { Place, Skru } from '@facedown/games/skru';
import type { Drill } from '../drill.ts';
import { pressAndAgree, select, type Hands } from '../hands.ts';

/** Presses a card, in its seat's close-up if it is too small to pick on the table. */
async function pressCard(hands: Hands, { seat, slot }: Place): Promise<void> {
  const { visitor } = hands;
  const id = `card-${seat}-${slot}`;
  const [card, enlarged] = [visitor.piece(id), visitor.piece(`large-${id}`)];
  if (await enlarged.isVisible()) return hands.press(enlarged);
  if ((await card.getAttribute('aria-disabled')) === 'false') return hands.press(card);
  await hands.press(visitor.piece(`seat-${seat}`));
  await hands.press(enlarged);
}

export const skru: Drill<Skru> = {
  kinds({ move, view: { shared, own }, after }) {
    switch (move.type) {
      case 'replicate':
        return [
          after.events.some(({ type }) => type === 'missed') ? 'replicate wrongly' : 'replicate rightly',
        ];
      case 'look':
        if (shared.power !== 'eye') return [shared.power];
        return [move.places[0]?.seat === own.seat ? 'eye on own cards' : 'eye on the others'];
      case 'endLook':
        return [shared.phase === 'opening' ? 'end the opening look' : 'end a look'];
      default:
        return [move.type === 'shed' ? 'replica' : move.type];
    }
  },

  drag(move, { own }) {
    if (move.type === 'discard') return ['held', 'centre'];
    if (!('slot' in move) || move.type === 'swap') return undefined;
    const card = `card-${own.seat}-${move.slot}`;
    if (move.type === 'keep') return ['held', card];
    return move.type === 'take' ? ['centre', card] : [card, 'centre'];
  },

  async make(hands, move, { own: { seat } }) {
    const { visitor } = hands;
    if (move.type === 'take') await select(hands, visitor.piece('centre'));
    if (move.type === 'replicate') await select(hands, visitor.action('replicate'));
    if ('slot' in move) await pressCard(hands, { seat, slot: move.slot });

    if (move.type === 'swap') await pressCard(hands, { seat: move.otherSeat, slot: move.otherSlot });
    else if (move.type === 'look') for (const place of move.places) await pressCard(hands, place);
    else if (move.type === 'draw') await hands.press(visitor.piece('stock'));
    else if (move.type === 'call') await pressAndAgree(hands, visitor.action('call'));
    else if (move.type === 'endLook') await hands.press(visitor.action('end-look'));
    else if (!('slot' in move)) await hands.press(visitor.action(move.type));
  },
};
