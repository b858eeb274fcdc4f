import type { Place, Skru } from '@facedown/games/skru';
import type { MoveDriver } from '../move-driver.ts';
import { pressAndConfirm, select, type Input } from '../input.ts';

/** Presses a card, in its seat's close-up if it is too small to pick on the table. */
async function pressCard(input: Input, { seat, slot }: Place): Promise<void> {
  const { visitor } = input;
  const id = `card-${seat}-${slot}`;
  const [card, enlarged] = [visitor.piece(id), visitor.piece(`large-${id}`)];
  if (await enlarged.isVisible()) return input.press(enlarged);
  if ((await card.getAttribute('aria-disabled')) === 'false') return input.press(card);
  await input.press(visitor.piece(`seat-${seat}`));
  await input.press(enlarged);
}

export const skru: MoveDriver<Skru> = {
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

  async make(input, move, { own: { seat } }) {
    const { visitor } = input;
    if (move.type === 'take') await select(input, visitor.piece('centre'));
    if (move.type === 'replicate') await select(input, visitor.action('replicate'));
    if ('slot' in move) await pressCard(input, { seat, slot: move.slot });

    if (move.type === 'swap') await pressCard(input, { seat: move.otherSeat, slot: move.otherSlot });
    else if (move.type === 'look') for (const place of move.places) await pressCard(input, place);
    else if (move.type === 'draw') await input.press(visitor.piece('stock'));
    else if (move.type === 'call') await pressAndConfirm(input, visitor.action('call'));
    else if (move.type === 'endLook') await input.press(visitor.action('end-look'));
    else if (!('slot' in move)) await input.press(visitor.action(move.type));
  },
};
