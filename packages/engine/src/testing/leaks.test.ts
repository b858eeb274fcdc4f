import { describe, expect, test } from 'vitest';
import type { Game, Outcome } from '../game.ts';
import { at } from '../lists.ts';
import type { Seat } from '../seats.ts';
import { selfPlay } from '../selfplay.ts';
import { highCard, highCardBot, highCardSpec, type HighCard } from './high-card.ts';
import { compareWithTwin, type Comparison } from './leaks.ts';

type Plant = Partial<Game<HighCard>>;

function compare(plant: Plant, viewer: Seat | undefined, testSpec = highCardSpec): Comparison {
  const game = { ...highCard, ...plant };
  const players = ['random', 'random', 'random'] as const;
  const played = selfPlay({ game, bot: highCardBot, players, options: { rounds: 9 }, seed: 'leaks' });
  return compareWithTwin({ ...testSpec, game }, played, viewer);
}

const inShared = (secret: (state: HighCard['state']) => unknown): Plant => ({
  shared: (state) => ({ ...highCard.shared(state), extra: secret(state) }),
});

const afterPlay = (events: (outcome: Outcome<HighCard>) => HighCard['event'][]): Plant => ({
  play(state, seat, move) {
    const outcome = highCard.play(state, seat, move);
    return { ...outcome, events: events(outcome) };
  },
});

const PUBLIC_LEAKS: Record<string, Plant> = {
  'a hand in the shared view': inShared(({ hands }) => hands[1]),
  'the top of the stock in the shared view': inShared(({ stock }) => stock[0]),
  'one bit about a hand': inShared(({ hands }) => (hands[2] ?? 0) % 2),
  'a private event sent to everybody': afterPlay(({ events }) =>
    events.map(({ type, card }) => ({ type, card })),
  ),
  'an event that happens only for some hands': afterPlay(({ state }) =>
    at(state.hands, 1) < 10 ? [{ type: 'sighed' }] : [],
  ),
  'a dealt card in the event of the deal': {
    advance(before, rng) {
      const { state, events } = highCard.advance(before, rng);
      return { state, events: events.map((event) => ({ ...event, card: state.hands[1] })) };
    },
  },
  'a wait that depends on a hand': {
    turn(state) {
      const turn = highCard.turn(state);
      const eager = turn.kind === 'waiting' && state.active === 2 && at(state.hands, 1) < 10;
      return eager ? { kind: 'waiting', seats: [2, 2] } : turn;
    },
  },
};

describe('the leak check', () => {
  test.each([undefined, 0, 1, 2])(
    'passes a sound game for viewer %s, having really changed its secrets',
    (viewer) => {
      const { leak, disguised } = compare({}, viewer);
      expect(leak).toBeUndefined();
      expect(disguised).toBeGreaterThan(0.9);
    },
  );

  test.each(Object.entries(PUBLIC_LEAKS))('finds %s, as a spectator and as a player', (_, plant) => {
    expect(compare(plant, undefined).leak).toBeDefined();
    expect(compare(plant, 0).leak).toBeDefined();
  });

  test("finds a neighbour's card in a seat's own view, which no spectator sees", () => {
    const plant: Plant = {
      own: (state, seat) => ({ ...highCard.own(state, seat), left: state.hands[seat + 1] }),
    };
    expect(compare(plant, 0).leak).toBeDefined();
    expect(compare(plant, undefined).leak).toBeUndefined();
  });

  test('finds an event addressed to the wrong seat', () => {
    const plant = afterPlay(({ events }) => events.map((event) => ({ ...event, to: [0] })));
    expect(compare(plant, 0).leak).toBeDefined();
  });

  test('shows up a redeal that changes nothing, which would hide every leak', () => {
    const idle = { ...highCardSpec, redeal: (state: HighCard['state']) => state };
    expect(compare({}, 0, idle).disguised).toBeLessThan(0.5);
  });
});
