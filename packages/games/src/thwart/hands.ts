import {
  allSeats,
  at,
  clockwiseFrom,
  leftOf,
  NO_CARD,
  NOBODY,
  restock,
  sum,
  type Outcome,
  type Result,
  type Rng,
  type Turn,
} from '@facedown/engine';
import { waitingFor, withPlayer, withScores, withoutNextRound } from '../rounds.ts';
import { allCards, DEALT } from './cards.ts';
import { FREE, thwartDeck } from './deck.ts';
import { drawFromStock } from './rules.ts';
import { cardsWon, type Event, type Player, type State, type Thwart, type ThwartOptions } from './state.ts';

const NEWCOMER: Player = {
  hand: [],
  contract: '',
  down: false,
  drew: NO_CARD,
  won: [],
  free: 0,
  timesOut: 0,
  scores: [],
  ready: false,
};

const NEW_HAND = { groups: [], turnsTaken: 0, lastSeat: NOBODY, lastAction: '', ending: '' } as const;

export function setup({ contracts, ...rules }: ThwartOptions, seatCount: number): State {
  return {
    ...NEW_HAND,
    rules,
    players: allSeats(seatCount).map(() => NEWCOMER),
    deck: thwartDeck(contracts, rules.freeCards),
    wonPile: [],
    phase: 'between',
    due: 'deal',
    round: 0,
    dealer: 0,
    active: 0,
    stock: [],
    discards: [],
  };
}

/** Everybody without a contract draws Thwart cards until they get one, starting with the opener. */
function dealContracts(dealt: State): Outcome<Thwart> {
  const events: Event[] = [];
  let state = dealt;
  for (const seat of clockwiseFrom(state.active, state.players.length)) {
    while (at(state.players, seat).contract === '') {
      const card = at(state.deck, state.deck.length - 1);
      const change = card === FREE ? { free: at(state.players, seat).free + 1 } : { contract: card };
      state = { ...withPlayer(state, seat, change), deck: state.deck.slice(0, -1) };
      if (card === FREE) events.push({ type: 'free', seat });
    }
  }
  return { state, events };
}

/** Everybody can count the contracts that are left, so this gives away nothing of the deck's order. */
function deckCanSupply({ deck, players }: State): boolean {
  return deck.filter((card) => card !== FREE).length >= players.filter(({ down }) => down).length;
}

/** The contracts that were won go under what is left of the deck, so none comes twice before all have come once. */
function dealWithWonContracts(state: State, rng: Rng): Outcome<Thwart> {
  const dealt = deal({ ...state, deck: [...rng.shuffle(state.wonPile), ...state.deck], wonPile: [] }, rng);
  return { state: dealt.state, events: [...dealt.events, { type: 'contractsReused' }] };
}

function deal(before: State, rng: Rng): Outcome<Thwart> {
  const seatCount = before.players.length;
  const first = before.round === 0;
  const dealer = first ? rng.int(seatCount) : leftOf(before.dealer, seatCount);
  const deck = first ? rng.shuffle(before.deck) : before.deck;
  const stock = rng.shuffle(allCards());
  const players = before.players.map((player): Player => ({
    ...player,
    hand: stock.splice(-DEALT),
    down: false,
    drew: NO_CARD,
    ready: false,
  }));
  const discards = stock.splice(-1);
  const round = before.round + 1;
  const { state, events } = dealContracts({
    ...before,
    ...NEW_HAND,
    players,
    deck,
    phase: 'draw',
    due: undefined,
    round,
    dealer,
    active: leftOf(dealer, seatCount),
    stock,
    discards,
  });
  return { state, events: [{ type: 'dealt', round, discard: at(discards, 0) }, ...events] };
}

function score(state: State): Outcome<Thwart> {
  const scores = state.players.map((player) => cardsWon(player, state.rules) - sum(player.scores));
  const scored = withScores({ ...state, due: undefined }, scores, { isLast: false });
  const events: Event[] = [{ type: 'scored', scores }];
  if (state.round >= state.rules.hands) return { state: lastRound(scored), events };
  if (state.rules.reuseContracts || deckCanSupply(state)) return { state: scored, events };
  return { state: lastRound(scored), events: [...events, { type: 'deckSpent' }] };
}

export function advance(state: State, rng: Rng): Outcome<Thwart> {
  if (state.due === 'deal') return deckCanSupply(state) ? deal(state, rng) : dealWithWonContracts(state, rng);
  if (state.due === 'score') return score(state);
  const drawn = drawFromStock({ ...state, ...restock(state, rng), due: undefined });
  return { state: drawn.state, events: [{ type: 'restocked' }, ...drawn.events] };
}

function resultOf({ players, rules }: State): Result {
  const scores = players.map((player) => cardsWon(player, rules));
  const tieBreaks = [players.map(({ won }) => won.length), players.map(({ timesOut }) => timesOut)];
  let winners = allSeats(players.length);
  for (const counts of [scores, ...tieBreaks]) {
    const most = Math.max(...winners.map((seat) => at(counts, seat)));
    winners = winners.filter((seat) => counts[seat] === most);
  }
  return { scores, winners };
}

export function turn(state: State): Turn {
  if (state.due) return { kind: 'automatic' };
  return state.phase === 'over' ? { kind: 'over', result: resultOf(state) } : waitingFor(state);
}

export function lastRound(state: State): State {
  return withoutNextRound({ ...state, rules: { ...state.rules, hands: state.round } });
}
