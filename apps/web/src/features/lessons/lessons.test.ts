import {
  allowedMove,
  apply,
  begin,
  chanceOf,
  eventsFor,
  matchSeed,
  resolveOptions,
  selfPlay,
  viewOf,
} from '@facedown/engine';
import { findGame } from '@facedown/games';
import * as golf from '@facedown/games/golf';
import * as routines from '@facedown/games/routines';
import * as skru from '@facedown/games/skru';
import * as thwart from '@facedown/games/thwart';
import { sample } from '@facedown/engine/testing/sample';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { compose } from '../../board/compose.ts';
import { contextOf, moveKey } from '../../board/context.ts';
import { screenFaults, surfaceOf } from '../../board/testing/screens.ts';
import { families, loadUi } from '../../games/index.ts';
import { LANGUAGES } from '../../shared/testing/languages.ts';
import { locale, spoken } from '../../shared/words/locale.ts';
import { guidedUi } from './guidedUi.tsx';
import { instructionAt } from './place.ts';
import { firstStepOf, specOf } from './script.ts';

/** The kinds of move that no lesson asks for. */
const LEFT_OUT = {
  // Going on to the next round is one button, and a lesson has one round.
  ready: true,
  // Skru's "Skip the power" does nothing. The rival is seen to do it.
  decline: true,
};

const SCREENS = [
  [320, 480],
  [568, 280],
  [360, 640],
  [1440, 900],
].flatMap(([width, height]) => [false, true].map((large) => ({ width, height, large, language: 'en' })));

const kindOf = ({ type, from }) => (from ? `${type} ${from}` : type);
const plain = (text) => text.replace(/[\u2066-\u2069]/g, '').toLowerCase();
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);

const is = (actual, wanted) => void expect(actual).toEqual(wanted);
const general = () => {};
const rank = (card) => card.slice(0, -1);
const usual = (id) => resolveOptions(findGame(id).options, {}, 2);
/** The share of a deck that is worth more. */
const above = (points, deck) => deck.filter((each) => each > points).length / deck.length;
const GOLF_DECK = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ').map((each) => golf.cardValue(`${each}S`));
const SKRU_DECK = skru.deckFor(2).map(skru.cardValue);
const fitting = ({ own, shared }) =>
  own.hand.filter((card) => routines.cellsFor(card, own.routine, shared).length > 0);
const missing = (own) => thwart.progressToward(own.hand, own.contract).missing;

/**
 * For each reason, in the order given: checks what it says of the table, and returns the figures that it may print.
 * `cards` are the learner's true cards, `move` is the one asked for, and `after` the view that it leads to.
 */
const CLAIMS = {
  golf: {
    goal: ({ shared }) => is(shared.players[0].grid, Array(6).fill('?')),
    flip: ({ shared }) => is(shared.rules.openingFlips, 2),
    flipAgain: ({
      shared: {
        players: [{ grid }],
      },
    }) => [Number(rank(grid[0])), golf.cardValue(grid[0])],
    draw({ shared }) {
      is(rank(shared.players[0].grid[1]), 'J');
      is(golf.cardValue('QS'), golf.cardValue('JS'));
      return [golf.cardValue('JS')];
    },
    king({ own, cards, move }) {
      is([rank(own.held), rank(cards[move.slot])], ['K', 'J']);
      return [golf.cardValue(own.held)];
    },
    take({ shared }) {
      is(rank(shared.discard), rank(shared.players[0].grid[0]));
      return [Number(rank(shared.discard))];
    },
    match({ cards, move, after }) {
      const { points } = golf.itemise(after.shared.players[0].grid, after.shared.rules);
      return [points[move.slot] + points[move.slot - 3], Number(rank(cards[move.slot - 3]))];
    },
    drawAgain: ({ shared }) => is(rank(shared.discard), 'J'),
    discard: ({ own }) => is(rank(own.held), 'Q'),
    hope: ({ shared }) => is(golf.countDown(shared.players[0].grid), 3),
    blind({ shared, own, move }) {
      is([shared.players[0].grid[move.slot], above(golf.cardValue(own.held), GOLF_DECK) > 0.5], ['?', true]);
      return [Number(rank(own.held))];
    },
    takeLow: ({ shared }) => [Number(rank(shared.discard))],
    placeLow: ({ shared, move }) => is(shared.players[0].grid[move.slot], '?'),
    last: ({ shared }) => is([golf.countDown(shared.players[0].grid), shared.rules.lastLap], [1, true]),
    out({ own, after }) {
      is([rank(own.held), after.shared.closer], ['A', 0]);
      return [golf.cardValue(own.held)];
    },
    summary: () => is(usual('golf6').holes, 9),
  },

  skru: {
    goal: ({ cards }) => is(cards.length, 4),
    look: ({ own }) => own.look.map(Number),
    draw: ({ cards }) =>
      is(
        cards.slice(2).map((card) => above(skru.cardValue(card), SKRU_DECK) < 0.2),
        [true, true],
      ),
    keep: ({ own, cards, move }) => [Number(own.held), Number(cards[move.slot])],
    replicate: ({ shared }) => [Number(shared.centre)],
    remember({ shared, cards, move }) {
      is(cards[move.slot], shared.centre);
      return [Number(cards[move.slot])];
    },
    drawAgain({ shared, cards }) {
      is(cards.filter(Boolean).length, 3);
      return [Number(shared.centre)];
    },
    swap: ({ own }) => is(own.held, 'swap'),
    swapOwn: ({ cards, move }) => [Number(cards[move.slot])],
    swapTheirs: general,
    take: ({ shared }) => [Number(shared.centre)],
    takeInto: ({ shared, move }) =>
      is([move.slot, above(skru.cardValue(shared.centre), SKRU_DECK) > 0.85], [0, true]),
    // Slot 1 has never been seen, and slot 2 came from the swap.
    unknown: ({ cards }) => is(cards.map(Boolean), [true, true, true, false]),
    peek({ own }) {
      is(skru.powerOf(own.held), 'peek');
      return ['peek', 'spy'].flatMap((power) =>
        skru.CARDS.filter((card) => skru.powerOf(card) === power).map(Number),
      );
    },
    peekAt: ({ move }) => is(move.places, [{ seat: 0, slot: 2 }]),
    seen({ own, cards }) {
      is(own.look, [cards[0]]);
      return own.look.map(Number);
    },
    oneUnknown: ({ cards }) => is(cards.map(Boolean), [true, true, true, false]),
    replica: ({ own }) => is(own.held, 'replica'),
    shed: ({ move }) => is(move.slot, 1),
    call: ({ cards }) => [skru.handTotal(cards)],
    summary({ result }) {
      is([usual('skru').rounds, usual('skru').callAfter], [5, 'threeLaps']);
      return [result.scores[0]];
    },
  },

  thwart: {
    goal: ({ shared }) =>
      is(
        shared.players.map(({ won }) => won.length),
        [0, 1],
      ),
    contract({ own }) {
      is([own.contract, missing(own)], ['run7 + set4', 2]);
      return numbersIn(own.contract);
    },
    draw: general,
    wild: ({ own }) => is([own.drawn, thwart.isWild('JK'), thwart.isWild('2S')], ['JK', true, true]),
    choose: ({ own, after }) => is([missing(own), missing(after.own)], [1, 1]),
    discard: ({ after }) => is(after.shared.active, 1),
    take({ shared, after }) {
      is(missing(after.own), 0);
      expect(thwart.proposeLayDown(after).groups[1]).toContain(shared.discard);
      return [Number(rank(shared.discard))];
    },
    layDown: ({ own }) => is(missing(own), 0),
    add: ({ shared, move }) =>
      is(
        move.additions.map(({ group }) => shared.groups[group].seat),
        [1, 1, 1],
      ),
    play: ({ after }) => is([after.own.hand, after.shared.ending], [[], 'wentOut']),
    summary: ({ shared, result }) => is([result.scores, shared.lastSeat], [[1, 1], 0]),
  },

  routines: {
    goal: ({ shared }) =>
      is(
        shared.players.map(({ handSize }) => handSize),
        [3, 3],
      ),
    cover: general,
    routine: ({ own }) => is(routines.DEMANDS[own.routine].colours, ['Y', 'G']),
    colour({ shared, move }) {
      is([move.card[0], shared.grid[move.cell][0]], ['G', 'G']);
      return [routines.numberOf(shared.grid[move.cell])];
    },
    stuck: (view) => is([view.own.hand.length, fitting(view)], [2, []]),
    keep: (view) => is(fitting(view), []),
    change: (view) => is(fitting(view), []),
    parity: ({ own }) => is(routines.DEMANDS[own.routine], { kind: 'parity', same: true }),
    number({ shared, move }) {
      is([move.card, shared.grid[move.cell]], ['G3', 'B1']);
      return [1];
    },
    penalty: ({ shared }) => is([shared.guess.seat, shared.guess.right], [1, false]),
    guess: ({ shared }) => is(shared.players[1].handSize, 1),
    clues({ shared }) {
      const covered = routines.notebook(shared.players[1]).map(({ under }) => under[0]);
      expect(covered.join('')).toMatch(/^[RG]{9}$/);
    },
    right: ({ shared }) => is([shared.guess.seat, shared.guess.right], [0, true]),
    give: ({ after }) => is(after.own.hand.length, 1),
    renewed: ({ own }) => is(routines.DEMANDS[own.routine].around, false),
    win({ shared, move }) {
      is(
        [move.card[0], shared.grid[move.cell][0], routines.isAround(move.cell, shared.lastCell)],
        ['R', 'R', false],
      );
      return [routines.numberOf(shared.grid[move.cell])];
    },
    summary: ({ own }) => is(own.hand, []),
  },
};

beforeEach(() => void (locale.value = 'en'));
afterAll(() => void (locale.value = 'en'));

describe.each(
  families.map(({ listings }) => listings.map(({ id }) => id)).map((ids) => ({ id: ids[0], ids })),
)('the lesson of $id', async ({ id, ids }) => {
  const [game, ui] = [findGame(id), await loadUi(id)];
  const { lesson: write } = await ui.loadLesson();
  const family = id.replace(/\d+$/, '');
  const { summary, ...claims } = CLAIMS[family];
  const bot = await game.loadBot();
  const { options, steps } = write();
  const chance = chanceOf(matchSeed(specOf(write(), '').shuffle));
  const positions = [begin(game, resolveOptions(game.options, options, 2), 2, chance)];
  for (const { seat, move } of steps) {
    const from = positions.at(-1);
    positions.push(
      apply(game, from, { by: 'person', seat, move: allowedMove(game, from, seat, move) }, chance),
    );
  }

  function tableAt(step, local, large = false) {
    const { state, events, waiting, result } = positions[step];
    const frame = {
      match: 1,
      step,
      view: viewOf(game, state, 0),
      events: eventsFor(events, 0),
      waiting,
      result,
    };
    const occupants = ['Ada', spoken('lessons').rival].map((name, look) => ({ name, look, bot: look > 0 }));
    return contextOf(frame, local, { game, occupants, large, live: true });
  }

  /** All that can be tapped, by the name that a screen reader gives it. */
  function targetsAt(guided, table, screen = SCREENS[0]) {
    const choices = guided.panel(table)?.choices;
    const buttons = (choices ?? guided.actions(table)).map((each) => ({
      ...each,
      isMarked: each.id === instructionAt(write(), table)?.target,
    }));
    const pieces = choices ? [] : compose(guided, table, surfaceOf(screen, guided)).filter(({ tap }) => tap);
    return [...buttons, ...pieces.map((each) => ({ ...each, effect: each.tap, isMarked: each.lit }))];
  }

  /** Follows the marks from start to end, and returns each moment with an instruction. */
  function walk(screen = SCREENS[0]) {
    const lesson = write();
    const guided = guidedUi(ui, lesson);
    const moments = [];
    let local = guided.blank;
    for (let step = firstStepOf(lesson); step < steps.length; step++) {
      local = guided.settle(local, tableAt(step, local));
      for (let made = steps[step].seat !== 0; !made;) {
        const table = tableAt(step, local, screen.large);
        const instruction = instructionAt(lesson, table);
        const targets = targetsAt(guided, table, screen);
        const asked = targets.filter((each) =>
          instruction.target ? each.isMarked : each.id === 'lesson-next',
        );
        expect(asked.length, `${JSON.stringify(screen)} ${instruction.why}`).toBe(1);
        expect(asked[0].effect.local.slips, instruction.why).toBe(0);
        moments.push({ guided, table, instruction, targets, asked: asked[0] });
        expect(moments.length).toBeLessThanOrEqual(25);
        local = asked[0].effect.local;
        made = !!asked[0].effect.move;
      }
    }
    return moments;
  }

  test('is a whole match on the usual rules, which the learner wins', async () => {
    expect(Object.keys(options).filter((name) => !(name in game.short))).toEqual([]);
    expect(positions.at(-1).result.winners).toEqual([0]);
    for (const each of ids) expect((await (await loadUi(each)).loadLesson()).lesson().game).toBe(id);
  });

  test('asks for every kind of move that the usual rules offer, and only for the script’s moves', () => {
    const careless = selfPlay({ game, bot, players: ['random', 'random'], options, seed: 'kinds' }).positions;
    const offered = [...positions, ...careless.slice(0, 150)].flatMap(({ state, waiting }) =>
      waiting.flatMap((seat) => [...game.legalMoves(viewOf(game, state, seat))].map(kindOf)),
    );
    const made = walk().flatMap(({ asked }) => asked.effect.move ?? []);
    const own = steps.slice(firstStepOf(write())).filter(({ seat }) => seat === 0);
    expect(made.map(moveKey)).toEqual(own.map(({ move }) => moveKey(move)));
    expect(new Set(made.map(kindOf))).toEqual(new Set(offered.filter((kind) => !LEFT_OUT[kind])));
  });

  test.for(LANGUAGES)('says only what is true of the cards, and names what it marks, in %s', (tag) => {
    locale.value = tag;
    const words = spoken(`${family}Lesson`);
    const moments = walk();
    expect(moments.map(({ instruction }) => instruction.why)).toEqual(Object.values(words.why));
    expect(Object.keys(claims)).toEqual(Object.keys(words.why));
    Object.keys(words.why).forEach((key, index) => {
      const { table, instruction, asked } = moments[index];
      const { step, view } = table;
      const cards = game.exposed(positions[step].state, 0);
      const numbers =
        claims[key]({ ...view, cards, move: steps[step].move, after: tableAt(step + 1).view }) ?? [];
      expect(numbersIn(instruction.why), key).toEqual(numbers);
      const stressed = (instruction.tap ?? '').split('*').filter((_, part) => part % 2);
      expect(stressed.length > 0, key).toBe(!!instruction.target);
      for (const part of stressed) expect(plain(asked.label), key).toContain(plain(part));
    });
    const { view, result } = tableAt(steps.length);
    expect(numbersIn(words.summary)).toEqual(summary({ ...view, result }) ?? []);
  });

  test('refuses every other tap and drag, and changes nothing', () => {
    for (const { table, instruction, targets, asked } of walk()) {
      const next = instruction.target ? moveKey(steps[table.step].move) : undefined;
      const effects = targets.flatMap((each) => [
        ...(each === asked ? [] : [each.effect]),
        ...Object.values(each.drops ?? {}),
      ]);
      expect(effects.length).toBeGreaterThan(0);
      for (const effect of effects.filter(({ move }) => !move || moveKey(move) !== next))
        expect(effect).toEqual({ local: { ...table.local, slips: 1 } });
    }
  });

  test('asks again for a choice that was undone', () => {
    for (const { guided, table } of walk()) {
      let local = guided.panel(table)?.close.local ?? guided.cancel(table);
      let move;
      for (let taps = 0; taps < 4 && !move; taps++) {
        const asked = targetsAt(guided, { ...table, local }).find(
          (each) => each.isMarked || each.id === 'lesson-next',
        );
        ({ local, move } = asked.effect);
      }
      expect(move).toEqual(steps[table.step].move);
    }
  });

  test('can be followed on any screen, beside the deeper dock', () => {
    const faults = sample(SCREENS, 2, `${id} lesson`).flatMap((screen) =>
      walk(screen).flatMap(({ guided, table }) => screenFaults(guided, table, screen)),
    );
    expect([...new Set(faults)]).toEqual([]);
  });
});
