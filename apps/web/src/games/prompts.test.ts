import { beforeEach, describe, expect, test } from 'vitest';
import { deadlineOf, pausedLine, promptLine } from '../board/lines.ts';
import { locale } from '../shared/words/locale.ts';
import { GOLF, NAMES, plain, ROUTINES, SKRU } from './testMatches.ts';

beforeEach(() => void (locale.value = 'en'));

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

describe('the prompt at a relaxed table', () => {
  const step = GOLF.positions.findIndex(({ waiting }) => waiting[0] === 1);

  test.for([
    ['lets a player go while a person is awaited', 0, {}, 'Waiting for Bo. You can close this page.'],
    ['tells a spectator who is awaited', undefined, {}, 'Waiting for Bo.'],
    ['follows a bot’s turn', 0, { bot: true }, 'Bo is playing…'],
    ['follows the seat of someone who has left', 0, { covered: true }, 'A bot is playing for Bo…'],
  ])('%s', ([, viewer, state, line]) => {
    const table = GOLF.tableAt(step, viewer, { relaxed: true, states: { 1: state } });
    expect(plain(promptLine(GOLF.ui, table))).toBe(line);
  });

  test('is the game’s own on the viewer’s turn', () => {
    const table = GOLF.tableAt(step, 1, { relaxed: true });
    expect(promptLine(GOLF.ui, table)).toBe(GOLF.ui.prompt(table));
  });

  test.for([0, undefined])('asks for no Ready, and waits for none: viewer %s', (viewer) => {
    const table = SKRU.tableAt(SKRU.stepOf('scored'), viewer, { relaxed: true });
    expect(promptLine(SKRU.ui, table)).toBe('Play goes on in a moment.');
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
