import {
  allSeats,
  at,
  begin,
  chanceOf,
  hashText,
  repeat,
  resolveOptions,
  type Position,
} from '@facedown/engine';
import { CARDS, skru, type Card, type Move, type Skru } from '@facedown/games/skru';
import { describe, expect, test } from 'vitest';
import { compose } from '../../board/compose.ts';
import type { TapEffect } from '../../board/gameUi.ts';
import { Journal } from '../../board/journal.ts';
import { contextOf, moveKey } from '../../board/context.ts';
import { explore } from '../../board/testing/reach.ts';
import { frameOf, occupantsFor } from '../../board/testing/moments.ts';
import { sampled } from '../../board/testing/sampler.ts';
import { PHONE, screenFaults } from '../../board/testing/screens.ts';
import { bowBetween } from './arrows.ts';
import { artOf } from './art.ts';
import { uis } from './ui.tsx';
import { BLANK, type Draft } from './picking.ts';

const ui = uis.skru;

/** Seat 0 is about to draw `top`, and every hand is `size` red screws. */
function arranged(seatCount: number, top: Card, size = 4, options = {}): Position<Skru> {
  const start = begin(
    skru,
    resolveOptions(skru.options, options, seatCount),
    seatCount,
    chanceOf(hashText('screens')),
  );
  const hand = repeat({ card: 'red', seenBy: [] } as const, size);
  const players = start.state.players.map((player) => ({ ...player, hand, looking: [] }));
  const state = {
    ...start.state,
    players,
    stock: ['1', top],
    discards: ['2'],
    phase: 'choose',
    active: 0,
  } as const;
  return { ...start, state, events: [], waiting: [0] };
}

function after(position: Position<Skru>, ...moves: Move[]): Position<Skru> {
  return moves.reduce((now, move) => {
    const { state, events } = skru.play(now.state, now.state.active, move);
    return { ...now, state, events, step: now.step + 1, waiting: [state.active] };
  }, position);
}

function tableAt(position: Position<Skru>, viewer: number | undefined, local = BLANK, large = false) {
  const occupants = occupantsFor(position.state.players.length);
  return contextOf(frameOf(skru, position, viewer), local, { game: skru, occupants, large, live: true });
}

const DRAW_AND_DISCARD: Move[] = [{ type: 'draw' }, { type: 'discard' }];

describe('a look', () => {
  const looking = after(arranged(3, '9'), ...DRAW_AND_DISCARD, {
    type: 'look',
    places: [{ seat: 1, slot: 2 }],
  });
  const ended = after(looking, { type: 'endLook' });

  function page(viewer: number | undefined, positions: readonly Position<Skru>[]): string {
    const journal = new Journal(ui);
    const tables = positions.map((position) => tableAt(position, viewer));
    // As if the turn went on, so that the log is not cleared.
    tables.forEach((table) => journal.record({ ...table, acting: true }, at(tables, 0)));
    const last = at(tables, tables.length - 1);
    return JSON.stringify([
      journal.lines,
      journal.speech.value,
      ui.prompt(last),
      compose(ui, last, PHONE, 1),
      ui.scene(last, PHONE),
    ]);
  }

  test('is shown, large enough to read, and spoken to the looker', () => {
    const table = tableAt(looking, 0);
    const card = ui.scene(table, PHONE).find(({ id }) => id === 'card-1-2');
    expect(card?.face).toBe('red');
    expect(card?.height).toBeGreaterThanOrEqual(44);
    expect(ui.speak?.(at(table.events, 0), table)).toContain('red screw');
  });

  test.each([1, undefined])('is not shown to viewer %s', (viewer) => {
    expect(page(viewer, [looking])).not.toMatch(/\bred\b/);
  });

  test('is in no label, log or speech once it has ended', () => {
    expect(page(0, [looking])).toMatch(/\bred\b/);
    expect(page(0, [looking, ended])).not.toMatch(/\bred\b/);
  });

  test('is ended by no tap on the table', () => {
    const moves = ui.scene(tableAt(looking, 0), PHONE).map(({ tap }) => tap?.move?.type);
    expect(moves).not.toContain('endLook');
  });
});

test('the log does not name the card of a wrong replicate, which is spoken once', () => {
  const table = tableAt(after(arranged(2, '3'), { type: 'replicate', slot: 0 }), 1);
  const event = at(table.events, 0);
  expect(ui.narrate(event, table)).not.toMatch(/red screw|two/);
  expect(ui.speak?.(event, table)).toContain('red screw');
});

test('an Eye Master leads through the close-ups of seven rivals', () => {
  const position = after(arranged(8, 'eye'), ...DRAW_AND_DISCARD);
  let effect: TapEffect<Skru, Draft> | undefined = { enlarge: 1 };
  for (const seat of allSeats(8).slice(1)) {
    expect(effect?.enlarge).toBe(seat);
    const pieces = compose(ui, tableAt(position, 0, effect?.local), PHONE, seat);
    effect = pieces.find(({ id }) => id === `large-card-${seat}-1`)?.tap;
  }
  expect(effect?.move && tableAt(position, 0).allows(effect.move)).toBe(true);
});

test.each([5, 8, 12, 14, 25, 44])(
  'a hand of %i fits any screen, face down, face up or with the memory aid',
  (size) => {
    const faults = sampled(`skru ${size}`, 12, (sampler) => {
      const position = after(arranged(sampler.pick([2, 5, 8]), 'swap', size), ...DRAW_AND_DISCARD);
      const { state } = position;
      // The deck has cards for only one hand as long as the longest.
      const long = size > 14 ? [sampler.pick([0, 1])] : [...state.players.keys()];
      const players = state.players.map((player, seat) => ({
        ...player,
        hand: player.hand
          .slice(0, long.includes(seat) ? size : 1)
          .map((_, slot) => ({ card: at(CARDS, (slot * 5) % CARDS.length), seenBy: [0] })),
      }));
      const rules = { ...state.rules, memoryAid: sampler.pick([false, true]) };
      const phase = sampler.pick([state.phase, state.phase, 'between']);
      const table = tableAt({ ...position, state: { ...state, players, rules, phase } }, 0);
      return screenFaults(ui, table, sampler.screen(), sampler.pick([undefined, undefined, 0, 1]));
    });
    expect(faults).toEqual([]);
  },
);

describe('the cards of the thief and of teams', () => {
  const BOXED = { thief: true, teams: true, wrongReplicate: 'stock' };
  const drawn = (seatCount: number, card: Card, size = 4) =>
    after(arranged(seatCount, card, size, BOXED), ...DRAW_AND_DISCARD);
  const withCall = (position: Position<Skru>) => ({ ...position, state: { ...position.state, caller: 1 } });
  const MOMENTS = {
    give: (seatCount) => drawn(seatCount, 'give'),
    'a hand that a gift has grown': (seatCount) =>
      after(drawn(seatCount, 'give', 6), { type: 'give', slot: 0, otherSeat: 1 }),
    'see and swap': (seatCount) => drawn(seatCount, 'seeSwap'),
    'a card on offer': (seatCount) =>
      after(drawn(seatCount, 'seeSwap'), { type: 'look', places: [{ seat: 3, slot: 2 }] }),
    ping: (seatCount) => drawn(seatCount, 'ping'),
    'a missed turn': (seatCount) => after(drawn(seatCount, 'ping'), { type: 'ping' }),
    wild: (seatCount) => drawn(seatCount, 'any'),
    'the thief in the centre': (seatCount) => drawn(seatCount, 'thief'),
    'a penalty from the stock': (seatCount) =>
      after(arranged(seatCount, '1', 4, BOXED), { type: 'replicate', slot: 0 }),
    'the question, with an empty hand': (seatCount) =>
      after(withCall(drawn(seatCount, 'give', 1)), { type: 'give', slot: 0, otherSeat: 3 }),
  };

  test.for(Object.keys(MOMENTS))('%s fits any screen, and taps reach every move', (name) => {
    const faults = sampled(`skru ${name}`, 6, (sampler) => {
      const position = MOMENTS[name](sampler.pick([4, 6, 8]));
      const screen = sampler.screen();
      const viewer = sampler.pick([position.state.active, position.state.active, 2, undefined]);
      return screenFaults(
        ui,
        tableAt(position, viewer, BLANK, screen.large),
        screen,
        sampler.pick([undefined, undefined, 1]),
      );
    });
    expect(faults).toEqual([]);

    const position = MOMENTS[name](4);
    const moment = { table: ({ local }) => tableAt(position, position.state.active, local) };
    const reached = new Set([...explore(ui, moment, PHONE, 2000)].flatMap(({ moves }) => moves.map(moveKey)));
    expect([...skru.legalMoves(moment.table({}).view)].filter((move) => !reached.has(moveKey(move)))).toEqual(
      [],
    );
  });

  test.for(['give', 'see and swap', 'wild', 'a card on offer', 'the question, with an empty hand'])(
    'a hint leaves any move one tap away at: %s',
    (name) => {
      const position = MOMENTS[name](4);
      const start = tableAt(position, position.state.active);
      const unreached = [...skru.legalMoves(start.view)].filter((move) => {
        const table = { ...start, local: ui.prepare(start, move) };
        const buttons = ui.panel(table)?.choices ?? ui.actions(table);
        const taps = [0, 1, 2, 3].flatMap((seat) => compose(ui, table, PHONE, seat)).map(({ tap }) => tap);
        return ![...taps, ...buttons.map(({ effect }) => effect)].some(
          (effect) => effect?.move && moveKey(effect.move) === moveKey(move),
        );
      });
      expect(unreached).toEqual([]);
    },
  );

  test('the log names neither a card that is given nor one that is seen and taken', () => {
    const taken = after(MOMENTS['a card on offer'](4), { type: 'swap', slot: 0, otherSeat: 3, otherSlot: 2 });
    for (const position of [taken, MOMENTS['a hand that a gift has grown'](4)]) {
      const table = tableAt(position, 0);
      const lines = table.events.flatMap((event) => ui.speak(event, table) ?? ui.narrate(event, table) ?? []);
      expect(lines).toHaveLength(1);
      expect(JSON.stringify([lines, ui.scene(table, PHONE)])).not.toMatch(/\bred\b/);
    }
  });

  test('How to play and the faces follow the rules in force', async () => {
    const { topics } = await ui.loadHowToPlay();
    const textWith = (options: object) =>
      topics(resolveOptions(skru.options, options, 4))
        .map(({ text }) => text)
        .join(' ');
    expect(textWith({})).toMatch(/Eye Master.*take the centre card too.*three turns each/);
    expect(textWith({})).not.toMatch(/Ping|guesses|team/);
    expect(textWith({ teams: true })).toMatch(/lower team.*use it as Swap or Replica\./);
    expect(textWith({ ...BOXED, callAfter: 'threeTurns' })).toMatch(
      /from the stock.*in all.*guesses.*Give, or See/,
    );
    const faceWith = (options: object) => artOf('any', resolveOptions(skru.options, options, 4)).key;
    expect([faceWith({ teams: true }), faceWith(BOXED)]).toEqual([
      expect.stringContaining('2 powers'),
      expect.stringContaining('4 powers'),
    ]);
  });
});

test('an arrow goes round the piles', () => {
  const [left, right] = [
    { x: 60, y: 200 },
    { x: 300, y: 200 },
  ];
  const piles = { x: 120, y: 150, width: 120, height: 130 };
  expect(bowBetween(left, right, [], PHONE)).toBe(30);
  expect(bowBetween(left, right, [piles], PHONE)).toBeGreaterThan(50 / 0.75);
  expect(bowBetween(left, right, [{ ...piles, y: 0, height: 240 }], PHONE)).toBeLessThan(-40 / 0.75);
});
