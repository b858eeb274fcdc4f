import { at, type Rng, type Seat } from '@facedown/engine';
import { redealer, type TestSpec, type Upcoming } from '@facedown/engine/testing';
import type { Card } from '../cards.ts';
import { skru } from '../game.ts';
import type { Place } from '../schema.ts';
import type { Skru, State } from '../state.ts';

/** The slots whose cards the coming move shows to this viewer. */
function aboutToShow(viewer: Seat | undefined, next: Upcoming<Skru>): readonly Place[] {
  if (typeof next !== 'object') return [];
  const { seat, move } = next;
  if (move.type === 'look') return seat === viewer ? move.places : [];
  return 'slot' in move && move.type !== 'swap' && move.type !== 'give' ? [{ seat, slot: move.slot }] : [];
}

/** Having seen a card once gives no right to see it now: finished looks and buried discards are dealt again too. */
function redeal(state: State, viewer: Seat | undefined, rng: Rng, next: Upcoming<Skru>): State {
  const { players, stock, discards, held, phase } = state;
  const move = typeof next === 'object' ? next.move.type : undefined;
  const due = next === 'automatic' ? state.due : undefined;
  const revealed = due === 'score' || phase === 'between' || phase === 'over';
  const showing = [
    ...aboutToShow(viewer, next),
    ...(viewer === undefined ? [] : at(players, viewer).looking),
  ];

  const cellStays = (seat: Seat, slot: number, seenBy: readonly Seat[]): boolean =>
    revealed ||
    showing.some((place) => place.seat === seat && place.slot === slot) ||
    (state.rules.memoryAid && viewer !== undefined && seenBy.includes(viewer));
  const heldStays = viewer === state.active || move === 'discard';
  const mayLoseCentre = move === 'replicate' && state.rules.wrongReplicate === 'centre';
  const topStays = (move === 'draw' && viewer === state.active) || (mayLoseCentre && discards.length === 1);
  // A miss uncovers the second discard, and a restock deals any of them to the drawer.
  const discardsStaying = due === 'restock' ? discards.length : 1 + Number(mayLoseCentre);

  const withSecrets = (change: (card: Card) => Card): State => ({
    ...state,
    players: players.map((player, seat) => ({
      ...player,
      hand: player.hand.map((cell, slot) =>
        !cell || cellStays(seat, slot, cell.seenBy) ? cell : { ...cell, card: change(cell.card) },
      ),
    })),
    stock: stock.map((card, index) => (topStays && index === stock.length - 1 ? card : change(card))),
    discards: discards.map((card, index) =>
      index < discards.length - discardsStaying ? change(card) : card,
    ),
    held: held && !heldStays ? change(held) : held,
  });
  const secrets: Card[] = [];
  withSecrets((card) => {
    secrets.push(card);
    return card;
  });
  return withSecrets(redealer(secrets, rng));
}

function describe({ round, dealer, players, stock, discards }: State): string {
  const hands = players.map(
    ({ hand, scores }, seat) =>
      `  seat ${seat}: ${hand.map((cell) => cell?.card ?? '_').join(' ')}   scores [${scores.join(' ')}]`,
  );
  return [
    `  round ${round}, dealer ${dealer}, stock ${stock.length}, centre ${discards.at(-1)}`,
    ...hands,
  ].join('\n');
}

export const testSpec: TestSpec<Skru> = {
  game: skru,
  quick: { rounds: 2 },
  cards: ({ players, stock, discards, held }) => [
    ...players.flatMap(({ hand }) => hand.flatMap((cell) => cell?.card ?? [])),
    ...stock,
    ...discards,
    ...(held ? [held] : []),
  ],
  redeal,
  describe,
};

export const testSpecs = [testSpec];
