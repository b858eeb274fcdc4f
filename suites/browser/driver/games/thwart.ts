import { at, canonical, type Card, type SeatView } from '@facedown/engine';
import { placesFor, proposeLayDown, thwart as game, type Play, type Thwart } from '@facedown/games/thwart';
import type { MoveDriver } from '../move-driver.ts';
import { select, type Input } from '../input.ts';

const inHand = ({ visitor }: Input, card: Card) =>
  visitor.page.locator(`[data-piece^="hand-${card}-"]`).first();

function isEdited({ groups }: Play, view: SeatView<Thwart>): boolean {
  return canonical(groups) !== canonical(proposeLayDown(view)?.groups);
}

/** Swaps cards in the editor until the lay-down is the one wanted. It lists the laid cards first, then the spare. */
async function edit(input: Input, wanted: readonly Card[]): Promise<void> {
  const { visitor } = input;
  await input.press(visitor.action('edit'));
  await visitor.action('done').waitFor();
  for (const [place, card] of wanted.entries()) {
    const ids = await visitor.page
      .locator('[data-piece^="hand-"]')
      .evaluateAll((pieces) => pieces.map((piece) => piece.dataset.piece ?? ''));
    const found = ids.findIndex((id, index) => index >= place && id.startsWith(`hand-${card}-`));
    if (found === place) continue;
    await select(input, visitor.piece(at(ids, place)));
    await input.press(visitor.piece(at(ids, found)));
  }
  await input.press(visitor.action('done'));
}

async function preparePlay(input: Input, play: Play, view: SeatView<Thwart>): Promise<void> {
  const { visitor } = input;
  if (play.groups.length > 0) {
    await input.press(visitor.action('lay-down'));
    if (isEdited(play, view)) await edit(input, play.groups.flat());
    await visitor.action('play').waitFor();
  }
  for (const [count, { card, group, end }] of play.additions.entries()) {
    await select(input, inHand(input, card));
    await input.press(visitor.action('add'));
    const places = placesFor(view, card, { ...play, additions: play.additions.slice(0, count) });
    if (places.length > 1) await input.press(visitor.action(`place-${group}-${end}`));
    await visitor.action('add').waitFor({ state: 'detached' });
  }
}

export const thwart: MoveDriver<Thwart> = {
  kinds({ move, view }) {
    if (move.type === 'draw') return [`draw from the ${move.from}`];
    if (move.type !== 'play') return [move.type];
    const { groups, additions } = move;
    const isAsked = additions[0] && placesFor(view, additions[0].card, { ...move, additions: [] }).length > 1;
    return [
      ...(groups.length > 0 ? [isEdited(move, view) ? 'lay down, edited' : 'lay down as proposed'] : []),
      ...(additions.length > 0 ? [additions.length > 1 ? 'add several cards' : 'add a card'] : []),
      ...(isAsked ? ['choose where to add'] : []),
    ];
  },

  /** The proposed lay-down, with one of its cards changed for another from the hand. */
  moreMoves(view) {
    const proposal = proposeLayDown(view);
    const edits = proposal?.groups.flatMap((cards, group) =>
      cards.flatMap((_, place) =>
        view.own.hand.map((card) => ({
          ...proposal,
          groups: proposal.groups.with(group, cards.with(place, card)),
        })),
      ),
    );
    return edits?.filter((play) => game.refusal(view, play) === undefined) ?? [];
  },

  drag: (move) => (move.type === 'discard' ? [`hand-${move.card}-`, 'discard'] : undefined),

  async make(input, move, view) {
    const { visitor } = input;
    if (move.type === 'draw') return input.press(visitor.piece(move.from));
    if (move.type === 'play') await preparePlay(input, move, view);
    if (move.type === 'discard') await select(input, inHand(input, move.card));
    await input.press(visitor.action(move.type === 'play' ? 'play' : 'discard-card'));
  },
};
