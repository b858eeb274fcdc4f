import { NOBODY } from '@facedown/engine';
import { isShielded, opponentsOf, type Move, type Place, type Power, type Skru } from '@facedown/games/skru';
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

/** What a Wild card is used as, to make each move. */
const USES: Partial<Record<Move['type'], Power>> = {
  swap: 'swap',
  shed: 'replica',
  give: 'give',
  look: 'seeSwap',
};

async function accuse(input: Input, suspect: number): Promise<void> {
  const { visitor } = input;
  if (suspect === NOBODY) return input.press(visitor.action('accuse-nobody'));
  await input.press(visitor.action('accuse'));
  await input.press(visitor.action(`accuse-${suspect}`));
}

export const skru: MoveDriver<Skru> = {
  kinds({ move, view: { shared, own }, after }) {
    const has = (wanted: string) => after.events.some(({ type }) => type === wanted);
    if (shared.power === 'any' && USES[move.type]) return [`wild as ${USES[move.type]}`];
    if (shared.phase === 'swapOrLeave')
      return [move.type === 'swap' ? 'take a seen card' : 'leave a seen card'];
    switch (move.type) {
      case 'replicate':
        return [has('replicated') ? 'replicate rightly' : 'replicate wrongly'];
      case 'look':
        if (shared.power !== 'eye') return [shared.power];
        return [move.places[0]?.seat === own.seat ? 'eye on own cards' : 'eye on the others'];
      case 'endLook':
        return [shared.phase === 'opening' ? 'end the opening look' : 'end a look'];
      case 'accuse':
        return [
          move.suspect === NOBODY ? 'name nobody' : 'name a rival',
          ...(has('stole') ? ['be robbed'] : []),
        ];
      default:
        return [move.type === 'shed' ? 'replica' : move.type];
    }
  },

  drag(move, { shared, own }) {
    if (move.type === 'discard') return ['held', 'centre'];
    if (!('slot' in move) || move.type === 'swap' || shared.power === 'any') return undefined;
    const card = `card-${own.seat}-${move.slot}`;
    if (move.type === 'keep') return ['held', card];
    if (move.type === 'give') return [card, `seat-${move.otherSeat}`];
    return move.type === 'take' ? ['centre', card] : [card, 'centre'];
  },

  async make(input, move, { shared, own: { seat } }) {
    const { visitor } = input;
    if (shared.power === 'any' && USES[move.type]) {
      await input.press(visitor.action('choose-use'));
      await input.press(visitor.action(`use-${USES[move.type]}`));
    }
    if (move.type === 'take') await select(input, visitor.piece('centre'));
    if (move.type === 'replicate') await select(input, visitor.action('replicate'));
    if ('slot' in move) await pressCard(input, { seat, slot: move.slot });

    switch (move.type) {
      case 'swap':
        if (shared.phase === 'swapOrLeave') return;
        return pressCard(input, { seat: move.otherSeat, slot: move.otherSlot });
      case 'give':
        if (opponentsOf(shared, seat).filter((other) => !isShielded(shared, other)).length === 1) return;
        return input.press(visitor.action(`give-${move.otherSeat}`));
      case 'look':
        for (const place of move.places) await pressCard(input, place);
        return;
      case 'draw':
        return input.press(visitor.piece('stock'));
      case 'call':
        return pressAndConfirm(input, visitor.action('call'));
      case 'endLook':
        return input.press(visitor.action('end-look'));
      case 'accuse':
        return accuse(input, move.suspect);
      default:
        if (!('slot' in move)) await input.press(visitor.action(move.type));
    }
  },
};
