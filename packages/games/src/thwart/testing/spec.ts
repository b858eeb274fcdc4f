import { clockwiseFrom, leftOf, type Card, type Rng, type Seat } from '@facedown/engine';
import { redealer, type TestSpec, type Upcoming } from '@facedown/engine/testing';
import { spend } from '../cards.ts';
import { FREE } from '../deck.ts';
import { thwart } from '../game.ts';
import type { Move, State, Thwart } from '../state.ts';

function cardsShownBy(move: Move | undefined): Card[] {
  if (move?.type === 'discard') return [move.card];
  return move?.type === 'play' ? [...move.groups.flat(), ...move.additions.map(({ card }) => card)] : [];
}

function redealCards(state: State, viewer: Seat | undefined, rng: Rng, move: Move | undefined): State {
  const topStays = move?.type === 'draw' && move.from === 'stock' && viewer === state.active;
  const stock = topStays ? state.stock.slice(0, -1) : state.stock;
  const hands = state.players.map(({ hand }, seat) => {
    const shown = seat === state.active ? cardsShownBy(move) : [];
    const kept = seat === viewer ? hand : shown;
    return { kept, loose: spend(hand, kept) };
  });
  const draw = redealer([...hands.flatMap(({ loose }) => loose), ...stock], rng);
  return {
    ...state,
    players: state.players.map((player, seat) => ({
      ...player,
      hand: [...(hands[seat]?.kept ?? []), ...(hands[seat]?.loose.map(draw) ?? [])],
    })),
    stock: [...stock.map(draw), ...state.stock.slice(stock.length)],
  };
}

/** The places in the Thwart deck that the coming deal shows the viewer: its FREE cards, and their own contract. */
function shownByDeal(state: State, viewer: Seat | undefined): number[] {
  // The first deal shuffles the deck, so any place could come up.
  if (state.round === 0) return [...state.deck.keys()];
  const seatCount = state.players.length;
  const shown: number[] = [];
  let place = state.deck.length;
  for (const seat of clockwiseFrom(leftOf(leftOf(state.dealer, seatCount), seatCount), seatCount)) {
    if (state.players[seat]?.contract !== '') continue;
    while (state.deck[--place] === FREE) shown.push(place);
    if (seat === viewer) shown.push(place);
  }
  return shown;
}

function redealContracts(state: State, viewer: Seat | undefined, rng: Rng, next: Upcoming<Thwart>): State {
  const laysDown = typeof next === 'object' && next.move.type === 'play' && next.move.groups.length > 0;
  const secret = state.players.map(
    ({ contract }, seat) => contract !== '' && seat !== viewer && !(laysDown && seat === state.active),
  );
  const dealing = next === 'automatic' && state.due === 'deal';
  const shown = dealing ? shownByDeal(state, viewer) : [];
  const deck = dealing ? state.deck : rng.shuffle(state.deck);
  const loose = (card: string, place: number): boolean => card !== FREE && !shown.includes(place);
  const draw = redealer(
    [
      ...state.players.filter((_, seat) => secret[seat]).map(({ contract }) => contract),
      ...deck.filter(loose),
    ],
    rng,
  );
  return {
    ...state,
    players: state.players.map((player, seat) => (secret[seat] ? { ...player, contract: draw() } : player)),
    deck: deck.map((card, place) => (loose(card, place) ? draw() : card)),
  };
}

function redeal(state: State, viewer: Seat | undefined, rng: Rng, next: Upcoming<Thwart>): State {
  const move = typeof next === 'object' ? next.move : undefined;
  return redealContracts(redealCards(state, viewer, rng, move), viewer, rng, next);
}

function describe({ round, dealer, players, groups, stock, discards }: State): string {
  const seats = players.flatMap(({ hand, contract, free, scores }, seat) => [
    `  seat ${seat}: ${contract || 'down'}   free ${free}   scores [${scores.join(' ')}]`,
    `    holds ${hand.join(' ') || 'nothing'}`,
    ...groups.flatMap((group, index) =>
      group.seat === seat ? [`    group ${index}, ${group.need}: ${group.cards.join(' ')}`] : [],
    ),
  ]);
  const top = discards.at(-1) ?? 'none';
  return [`  hand ${round}, dealer ${dealer}, stock ${stock.length}, discard ${top}`, ...seats].join('\n');
}

const OWN_LIST = 'set3\nrun4\nsuit5 + card:8H\nrun5:mixed\nset2:K + set2';

const testSpec: TestSpec<Thwart> = {
  game: thwart,
  quick: { hands: 2 },
  moreOptions: [{ contracts: OWN_LIST }, { contracts: OWN_LIST, reuseContracts: true, hands: 4 }],
  cards: ({ players, groups, stock, discards }) => [
    ...players.flatMap(({ hand }) => hand),
    ...groups.flatMap(({ cards }) => cards),
    ...stock,
    ...discards,
  ],
  redeal,
  describe,
};

export const testSpecs = [testSpec];
