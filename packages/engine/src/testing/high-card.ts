import type { Bot } from '../bot.ts';
import type { Game } from '../game.ts';
import { at, repeat, sum } from '../lists.ts';
import { range } from '../options.ts';
import { allSeats, bestSeats, type Seat } from '../seats.ts';
import { redealer, type TestSpec } from './spec.ts';

interface State {
  readonly rounds: number;
  /** One card for each seat, or none before a deal. */
  readonly hands: readonly number[];
  /** The top card is the first. */
  readonly stock: readonly number[];
  readonly active: Seat;
  readonly sheet: readonly (readonly number[])[];
}

export interface HighCard {
  readonly options: { readonly rounds: number };
  readonly state: State;
  readonly shared: Pick<State, 'rounds' | 'active' | 'sheet'>;
  readonly own: { readonly seat: Seat; readonly card: number };
  readonly move: { readonly type: 'keep' | 'change' };
  readonly event: { readonly type: string; readonly card?: number; readonly to?: readonly Seat[] };
  readonly code: never;
}

const DECK = allSeats(20);
const MOVES = [{ type: 'keep' }, { type: 'change' }] as const;

/**
 * The smallest game with secrets, for the engine's own tests. Each seat in turn keeps its card or changes it for
 * the top of the stock, and then scores it.
 */
export const highCard: Game<HighCard> = {
  id: 'high-card',
  rulesVersion: 1,
  seats: { min: 2, max: 4 },
  options: { rounds: range(1, 9, 3) },
  short: {},
  schema: { field: 'highCard', Shared: Object, Own: Object },
  eventFields: { dealt: [], drew: ['card'] },
  minutes: () => 1,
  allowsHints: () => true,
  loadBot: async () => highCardBot,
  setup: ({ rounds }, seatCount) => ({
    rounds,
    hands: [],
    stock: DECK,
    active: 0,
    sheet: repeat([], seatCount),
  }),
  turn({ rounds, hands, active, sheet }) {
    const scores = sheet.map(sum);
    if (at(sheet, 0).length >= rounds) {
      return { kind: 'over', result: { scores, winners: bestSeats(scores, 'highest') } };
    }
    return active < hands.length ? { kind: 'waiting', seats: [active] } : { kind: 'automatic' };
  },
  play(state, seat, { type }) {
    if (type === 'keep') return { state: { ...state, active: seat + 1 }, events: [] };
    const card = at(state.stock, 0);
    const stock = [...state.stock.slice(1), at(state.hands, seat)];
    return {
      state: { ...state, active: seat + 1, hands: state.hands.with(seat, card), stock },
      events: [{ type: 'drew', card, to: [seat] }],
    };
  },
  advance(state, rng) {
    if (state.hands.length > 0) {
      const sheet = state.sheet.map((scores, seat) => [...scores, at(state.hands, seat)]);
      return { state: { ...state, sheet, hands: [], stock: DECK }, events: [] };
    }
    const stock = rng.shuffle(DECK);
    const hands = stock.splice(0, state.sheet.length);
    return { state: { ...state, hands, stock, active: 0 }, events: [{ type: 'dealt' }] };
  },
  lastRound: (state) => ({ ...state, rounds: at(state.sheet, 0).length + 1 }),
  shared: ({ rounds, active, sheet }) => ({ rounds, active, sheet }),
  own: ({ hands }, seat) => ({ seat, card: hands[seat] ?? -1 }),
  progress: ({ rounds, sheet }) => ({
    round: Math.min(rounds, at(sheet, 0).length + 1),
    rounds,
    between: false,
    sheet,
  }),
  exposed: ({ hands }, seat) => [`${hands[seat]}`],
  readMove: (input) => MOVES.find((move) => JSON.stringify(move) === JSON.stringify(input)),
  refusal: () => undefined,
  legalMoves: ({ shared, own }) => (shared.active === own.seat ? MOVES : []),
};

/** It changes a low card, except that `easy` always keeps. */
export const highCardBot: Bot<HighCard, null> = {
  blank: null,
  observe: () => null,
  choose: ({ view }, { level }) => ({
    type: level !== 'easy' && view.own.card < DECK.length / 2 ? 'change' : 'keep',
  }),
  advise: () => ({ move: { type: 'keep' }, reason: 'keep', cost: 0 }),
};

export const highCardSpec: TestSpec<HighCard> = {
  game: highCard,
  quick: {},
  cards: ({ hands, stock }) => [...hands, ...stock].map(String),
  redeal(state, viewer, rng, next) {
    const shows = (seat: Seat): boolean => next === 'automatic' || seat === viewer;
    const drawn = typeof next === 'object' && next.seat === viewer && next.move.type === 'change' ? 1 : 0;
    const loose = state.stock.slice(drawn);
    const draw = redealer([...state.hands.filter((_, seat) => !shows(seat)), ...loose], rng);
    return {
      ...state,
      hands: state.hands.map((card, seat) => (shows(seat) ? card : draw())),
      stock: [...state.stock.slice(0, drawn), ...loose.map(draw)],
    };
  },
  describe: ({ hands }) => hands.join(' '),
};
