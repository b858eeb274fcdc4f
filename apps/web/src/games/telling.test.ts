import { eventsFor, resolveOptions, selfPlay, viewOf } from '@facedown/engine';
import { findGame } from '@facedown/games';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { uis as golf } from './golf/ui.tsx';
import { uis as routines } from './routines/ui.tsx';
import { uis as skru } from './skru/ui.tsx';
import { uis as thwart } from './thwart/ui.tsx';
import { locale } from '../shared/words/locale.ts';
import { Journal } from '../board/journal.ts';
import { deadlineOf, pausedLine, promptLine } from '../board/lines.ts';
import { contextOf } from '../board/context.ts';

const UIS = { ...golf, ...routines, ...skru, ...thwart };
const NAMES = ['Ada', 'Bo', 'Cy'];
const plain = (text) => text?.replace(/[\u2066-\u2069]/g, '');

beforeEach(() => void (locale.value = 'en'));

/** A seeded match of three, and any of its steps as any viewer has it. */
async function matchOf(id, options = {}, players = ['normal', 'random', 'normal'], bot = {}) {
  const [game, ui] = [findGame(id), UIS[id]];
  const { positions } = selfPlay({
    game,
    bot: { ...(await game.loadBot()), ...bot },
    players,
    options,
    seed: 'words',
  });
  function tableAt(step, seat, { heard = true, states = {} } = {}) {
    const { state, events, waiting, result } = positions.at(step);
    const view = viewOf(game, state, seat);
    const frame = {
      match: 1,
      step,
      view,
      events: heard ? eventsFor(events, seat) : [],
      heard,
      waiting,
      result,
    };
    const occupants = NAMES.map((name, look) => ({ name, look, ...states[look] }));
    return contextOf(frame, ui.blank, { game, occupants, large: false, live: true });
  }
  const stepOf = (type, holds = () => true) =>
    positions.findIndex(({ events }) => events.some((event) => event.type === type && holds(event)));
  const eventOf = (type, step = stepOf(type)) => positions[step].events.find((event) => event.type === type);
  const recalled = (from, to, seat) =>
    positions.slice(from, to + 1).map(({ step, events }) => ({ step, events: eventsFor(events, seat) }));
  function spokenAt(step, seat, settings) {
    const journal = new Journal(ui);
    journal.record(tableAt(step, seat, settings), step && !settings ? tableAt(step - 1, seat) : undefined);
    return plain(journal.speech.value.at(-1).text);
  }
  return { ui, positions, tableAt, stepOf, eventOf, recalled, spokenAt };
}

const [GOLF, SKRU, THWART, ROUTINES] = await Promise.all([
  matchOf('golf6', { holes: 1 }),
  matchOf('skru', { rounds: 2 }),
  matchOf('thwart', { contracts: 'set3 + set2\nset2 + run3\nrun3 + set3\nset2 + set2' }, [
    'easy',
    'easy',
    'easy',
  ]),
  matchOf('routines', { guessPenalty: 'draw' }),
]);

async function returningTo({ ui, tableAt }, step, seat, recall) {
  const journal = new Journal(ui, recall);
  journal.record(tableAt(step, seat, { heard: false }), undefined);
  await journal.catchUp();
  return journal;
}

describe('a player who returns', () => {
  test('is shown and told the lines that they would have had live', async () => {
    const { ui, tableAt, recalled } = GOLF;
    const live = new Journal(ui);
    for (let step = 0; step <= 9; step++) live.record(tableAt(step), step ? tableAt(step - 1) : undefined);
    const journal = await returningTo(GOLF, 9, undefined, async () => ({
      steps: recalled(0, 9),
      isWhole: true,
    }));
    expect([journal.lines, journal.isWhole.value]).toEqual([live.lines, true]);
    expect(journal.speech.value.at(-1).text).toBe(live.lines.join(' '));
  });

  test('is told that moves are missing if the server cannot be asked', async () => {
    const journal = await returningTo(GOLF, 9, 0, () => Promise.reject(new Error('offline')));
    expect([journal.lines, journal.isWhole.value, journal.isRecalling.value]).toEqual([[], false, false]);
  });

  test('is not told that an earlier draw was the card now in hand', async () => {
    const { positions, recalled } = THWART;
    const draws = positions.filter(({ events }) =>
      events.some(({ type, seat }) => type === 'drew' && seat === 0),
    );
    const [from, to] = draws.map(({ step }) => step);
    const { lines } = await returningTo(THWART, to, 0, async () => ({ steps: recalled(from, to, 0) }));
    expect([lines[0], lines.at(-1)]).toEqual([
      'You drew from the stock.',
      expect.stringMatching(/^You drew the /),
    ]);
  });

  test('is not told that an earlier routine was the present one', async () => {
    const { positions, recalled, eventOf } = ROUTINES;
    const { seat } = eventOf('renewed');
    const [from, to] = positions
      .filter(({ events }) => events.some((event) => event.type === 'renewed' && event.seat === seat))
      .map(({ step }) => step);
    const { lines } = await returningTo(ROUTINES, to, seat, async () => ({
      steps: recalled(from, to, seat),
    }));
    expect(lines.filter((line) => line.startsWith('Your new routine'))).toEqual([lines.at(-1)]);
  });
});

describe('when the viewer’s turn ends', () => {
  const { ui, positions, tableAt, recalled } = GOLF;
  const end = positions.findIndex(
    ({ waiting }, step) => step > 4 && positions[step - 1].waiting[0] === 0 && waiting[0] !== 0,
  );

  async function linesAfter({ isMoving }) {
    const steps = recalled(end - 3, end, 0).map((each) => ({
      ...each,
      by: each.step === end ? 'clock' : undefined,
    }));
    const recall = Promise.resolve({ steps, isWhole: true });
    const journal = new Journal(ui, () => recall);
    journal.record(tableAt(end, 0), tableAt(end - 1, 0), { isMoving });
    await new Promise((resolve) => setImmediate(resolve));
    return journal.lines;
  }

  test('by their own move, the list starts again', async () => {
    expect(await linesAfter({ isMoving: true })).toEqual([expect.stringMatching(/^You /)]);
  });

  test('by the clock, the list goes on and says so', async () => {
    const lines = await linesAfter({ isMoving: false });
    expect([lines.length, lines.at(-2)]).toEqual([5, 'Time ran out, so a bot played your turn.']);
  });
});

test('the server is asked again only if it did not answer', async () => {
  const recall = vi.fn().mockRejectedValueOnce(new Error('offline'));
  recall.mockResolvedValue({ steps: GOLF.recalled(8, 9), isWhole: false });
  const journal = new Journal(GOLF.ui, recall);
  journal.record(GOLF.tableAt(9, 0, { heard: false }), undefined);
  await new Promise((resolve) => setImmediate(resolve));
  for (let opened = 0; opened < 2; opened++) await journal.catchUp();
  expect([recall.mock.calls.length, journal.lines.length, journal.isWhole.value]).toEqual([2, 2, false]);
});

test('after a jump in a replay, the list holds nothing from before it', () => {
  const journal = new Journal(GOLF.ui);
  journal.record(GOLF.tableAt(0), undefined);
  journal.record(GOLF.tableAt(9, undefined, { heard: false }), GOLF.tableAt(0));
  expect([journal.lines, journal.isWhole.value]).toEqual([[], false]);
});

describe('the prompt, when the awaited player', () => {
  const step = GOLF.positions.findIndex(({ waiting }) => waiting[0] === 1);
  const withBo = (state) => GOLF.tableAt(step, 0, { states: { 1: state } });

  test.for([
    ['is here', {}, 'Bo is playing…', 900],
    ['is away', { away: true, coverAt: 500 }, 'Bo is away. A bot steps in when time is up.', 500],
    ['is away like everybody', { away: true }, 'Bo is away. Play waits until a player returns.', 900],
    ['is covered', { away: true, covered: true, coverAt: 1 }, 'A bot is playing for Bo…', 900],
  ])('%s', ([, state, line, deadline]) => {
    expect([plain(promptLine(GOLF.ui, withBo(state))), deadlineOf(withBo(state), 900)]).toEqual([
      line,
      deadline,
    ]);
  });

  test('is away while the game is paused', () => {
    expect(plain(pausedLine(withBo({ away: true })))).toBe('Bo is away. Paused, so no bot steps in.');
  });

  test('is one of several, on the score screen', () => {
    const table = SKRU.tableAt(SKRU.stepOf('scored'), undefined, {
      states: { 1: { away: true, coverAt: 500 } },
    });
    expect([plain(promptLine(SKRU.ui, table)), deadlineOf(table, undefined)]).toEqual([
      'Waiting for 3 players. Bo is away.',
      undefined,
    ]);
  });
});

describe('everybody is told the outcome of', () => {
  const viewers = [0, 1, 2, undefined];

  test.for([true, false])('a Routines guess with the draw penalty: right is %s', (right) => {
    const { ui, tableAt, stepOf, eventOf } = ROUTINES;
    const step = stepOf('guessed', (event) => event.right === right);
    const { seat, target } = eventOf('guessed', step);
    for (const viewer of viewers) {
      const who = (each) => (each === viewer ? 'You' : NAMES[each]);
      const whose = target === viewer ? 'your' : `${NAMES[target]}’s`;
      expect(plain(ui.news(tableAt(step, viewer)))).toBe(
        `${who(seat)} guessed ${whose} routine ${right ? 'right' : 'wrong'}. ${who(right ? target : seat)} drew a penalty card.`,
      );
      expect(promptLine(ui, tableAt(step, viewer, { heard: false }))).toMatch(
        right ? /^Right guess!/ : /^Wrong guess!/,
      );
    }
  });

  test('a wrong replicate in Skru, the next player too', () => {
    const { ui, tableAt, stepOf, eventOf } = SKRU;
    for (const viewer of viewers) {
      const { seat } = eventOf('missed');
      const table = tableAt(stepOf('missed'), viewer);
      const line = `${seat === viewer ? 'You' : NAMES[seat]} failed to match.`;
      expect(plain(ui.news(table))).toBe(`${line} The penalty is the centre card.`);
      expect(plain(promptLine(ui, table))).toContain(line);
    }
  });
});

test.for([
  ['thwart', {}, /either discard or play.*An empty hand ends it.*are gifts/, /all are down/],
  ['thwart', { discardAfterPlay: true }, /then discard/, /either/],
  ['thwart', { endWhenAllDown: true }, /all are down/, /An empty hand/],
  ['thwart', { freeScores: false }, /only bring another/, /gifts/],
  ['thwart', { freeCards: 0 }, /next hand\.$/, /FREE/],
  ['routines', {}, /gives the loser a card/, /loses the guess draws/],
  ['routines', { guessPenalty: 'draw' }, /loses the guess draws/, /gives/],
])('how to play %s with %j tells of those rules alone', ([id, chosen, told, untold]) => {
  const lessons = UIS[id].lessons(resolveOptions(findGame(id).options, chosen, 3));
  const text = lessons.map((lesson) => lesson.text).join(' ');
  expect(text).toMatch(told);
  expect(text).not.toMatch(untold);
});

test('the tips of Routines promise no gift of a card where the loser of a guess always draws', () => {
  const { ui, positions, tableAt } = ROUTINES;
  const tips = positions.slice(0, -1).map(({ step, waiting }) => ui.tip(tableAt(step, waiting[0]))?.text);
  expect(tips.join(' ')).toContain('makes them draw a card');
  expect(tips.join(' ')).not.toMatch(/give them/);
});

describe('a short Thwart deck', () => {
  const { ui, tableAt, stepOf } = THWART;

  test('is given as the cause of an early ending, also after a reload', () => {
    expect(stepOf('deckSpent')).toBeGreaterThan(0);
    expect(ui.ending(tableAt(-1, 0, { heard: false }))).toMatch(/too few contracts/);
  });

  test('is not blamed for a match that ran its course', async () => {
    const whole = await matchOf('thwart', { hands: 1 }, ['easy', 'easy', 'easy']);
    expect(ui.ending(whole.tableAt(-1, 0))).toBeUndefined();
  });

  test('is neither blamed nor warned of when won contracts are reused, and the log tells of that', async () => {
    const options = {
      contracts: 'set2\nset3\nrun3',
      hands: 2,
      endWhenAllDown: true,
      freeCards: 0,
      reuseContracts: true,
    };
    const reused = await matchOf('thwart', options, ['easy', 'easy', 'easy']);
    expect(ui.ending(reused.tableAt(-1, 0))).toMatch(/^Everybody has laid down/);
    expect(ui.warning(options, 3)).toBeUndefined();
    expect(reused.spokenAt(reused.stepOf('contractsReused'), 0)).toContain('were shuffled back');
  });

  test('is counted with the FREE cards that it really has', async () => {
    const options = { contracts: 'set2\n'.repeat(6), hands: 1, freeCards: 0 };
    const whole = await matchOf('thwart', options, ['easy', 'easy', 'easy']);
    expect(ui.ending(whole.tableAt(-1, 0))).toBeUndefined();
  });

  test('is warned of exactly when it could run out', () => {
    const contracts = Array.from({ length: 8 }, () => 'set3').join('\n');
    expect(ui.warning({ contracts, hands: 7 }, 3)).toBe(
      'With only 8 contracts, the match may end after hand 2 of 7.',
    );
    expect(ui.warning({ contracts, hands: 2 }, 4)).toBeUndefined();
    expect(ui.warning({ contracts: '', hands: 7 }, 7)).toBeUndefined();
    expect(ui.warning({ contracts: '', hands: 7 }, 8)).toContain('after hand 6 of 7');
  });
});

test.for([
  ['golf6', { holes: 1 }, GOLF],
  ['skru', { rounds: 1 }, SKRU],
])('a round of %s says that it reached its limit only if it did', async ([id, options, usual]) => {
  const game = findGame(id);
  const dawdle = ({ view }) => {
    const moves = [...game.legalMoves(view)];
    const isIdle = ({ type, from = 'stock' }) =>
      from === 'stock' && ['draw', 'discard', 'decline'].includes(type);
    return moves.find(isIdle) ?? moves[0];
  };
  const { ui, tableAt } = await matchOf(id, options, ['easy', 'easy', 'easy'], { choose: dawdle });
  expect(ui.ending(tableAt(-1, 0))).toMatch(/limit of turns/);
  expect(ui.ending(usual.tableAt(-1, 0))).toBeUndefined();
});

describe('a screen reader hears', () => {
  const listed = (text) => /Your cards: (.*)\.$/.exec(text)?.[1].split(', ').length;

  test.for([
    ['contract', THWART, /Your contract: (a|2) (set|run)/, 13],
    ['routine', ROUTINES, /Your routine: lay only \w/, 9],
  ])(
    'its %s and cards at the deal and on arriving, and a spectator neither',
    ([, { spokenAt }, secret, cards]) => {
      for (const text of [spokenAt(0, 1), spokenAt(0, 1, { heard: false })]) {
        expect(text).toMatch(secret);
        expect(listed(text)).toBe(cards);
      }
      expect([spokenAt(0, undefined), spokenAt(1, 1)].join()).not.toMatch(/Your (cards|contract|routine):/);
    },
  );

  test('the opening look of Skru', () => {
    expect(SKRU.spokenAt(0, 1)).toMatch(/Centre card: .*your card 3: .*your card 4: /);
  });

  test('each group of a lay-down, card by card', () => {
    const groups = THWART.spokenAt(THWART.stepOf('laidDown')).match(/Group \d: [^.]*/g);
    const sizes = THWART.eventOf('laidDown').groups.map(({ length }) => length);
    expect(groups.map((group) => group.split(', ').length)).toEqual(sizes);
  });

  test('which group a card was added to', () => {
    expect(THWART.spokenAt(THWART.stepOf('added'))).toMatch(
      /added the [\w ]+ to (\w+’s|their own) (set of|run in) \w+\./,
    );
  });
});

test('all of these have their words in Arabic', () => {
  locale.value = 'ar';
  const { ui, tableAt, stepOf, spokenAt } = THWART;
  const lines = [
    ...[0, stepOf('laidDown'), stepOf('added')].map((step) => spokenAt(step, 0)),
    ui.ending(tableAt(-1, 0)),
    ui.warning({ contracts: '', hands: 12 }, 8),
    ROUTINES.spokenAt(0, 0),
    ROUTINES.ui.news(ROUTINES.tableAt(ROUTINES.stepOf('guessed'), 0)),
    SKRU.ui.news(SKRU.tableAt(SKRU.stepOf('missed'), 0)),
  ];
  expect(lines.filter((line) => !line || /[a-z]/i.test(line.replace(/Ada|Bo|Cy/g, '')))).toEqual([]);
});
