import { apply, chanceOf, hashText, resolveOptions, selfPlay } from '@facedown/engine';
import { sample } from '@facedown/engine/testing/sample';
import { describe, expect, test } from 'vitest';
import { after, arranged, DRAW_AND_DISCARD, handOf, lookAt, refusalAt, viewAt } from './testing/arrange.ts';
import { deckFor, markedHands, skru } from './index.ts';

const CALL = { type: 'call' } as const;
const END_LOOK = { type: 'endLook' } as const;
const PING = { type: 'ping' } as const;
const REPLICATE = { type: 'replicate', slot: 0 } as const;
const accuse = (suspect: number) => ({ type: 'accuse', suspect }) as const;
const give = (slot: number, otherSeat: number) => ({ type: 'give', slot, otherSeat }) as const;
const swap = (slot: number, otherSeat: number, otherSlot: number) =>
  ({ type: 'swap', slot, otherSeat, otherSlot }) as const;

const FOUR = ['1 2', '3 4', '5 6', '7 8'];
const withPower = (card: string, options: object, more: Parameters<typeof arranged>[0] = {}) =>
  after(arranged({ stock: `${card} 5 5 5 5 5 5`, options, ...more }), ...DRAW_AND_DISCARD);
/** Seat 0 has called, and seat 1 has drawn and discarded the card. */
const afterCall = (card: string, options: object, hands?: string[]) =>
  after(
    arranged({ stock: `${card} 5 5 5 5`, options, turnsTaken: 12, ...(hands && { hands }) }),
    CALL,
    ...DRAW_AND_DISCARD,
  );
const typesOf = ({ events }) => events.map(({ type }) => type);

describe('the deck', () => {
  const extras = (seatCount: number, rules: object) =>
    deckFor(seatCount, rules).slice(deckFor(seatCount).length);

  test.each([4, 8])('has one of each new card with %i players', (seatCount) => {
    expect(extras(seatCount, { thief: true })).toEqual(['thief', 'give', 'seeSwap']);
    expect(extras(seatCount, { teams: true })).toEqual(['ping', 'pong', 'any']);
  });

  test('may have four replicas in each deck', () => {
    const replicas = (seatCount: number) =>
      deckFor(seatCount, { replicas: 4 }).filter((card) => card === 'replica');
    expect([replicas(6).length, replicas(7).length]).toEqual([4, 8]);
  });
});

describe('the thief', () => {
  const options = { thief: true };
  const lastLap = (hands: string[], more: object = {}) =>
    after(
      arranged({ hands, options: { ...options, ...more }, turnsTaken: 9 }),
      CALL,
      ...DRAW_AND_DISCARD,
      ...DRAW_AND_DISCARD,
    );

  test('the caller is asked in the same way wherever it is, with every card still down', () => {
    const asked = [
      ['4', '9', 'thief'],
      ['4', 'thief', '9'],
      ['thief', '4', '9'],
      ['4', '9', '9'],
    ].map((hands) => lastLap(hands));
    const seen = asked.map((position) =>
      JSON.stringify([viewAt(position), position.events, position.waiting]),
    );
    expect(new Set(seen).size).toBe(1);
    expect(viewAt(asked[0]).shared).toMatchObject({
      phase: 'accuse',
      players: [{ hand: ['?'] }, { hand: ['?'] }, { hand: ['?'] }],
    });
    expect(skru.legalMoves(viewAt(asked[0]))).toEqual([accuse(1), accuse(2), accuse(-1)]);
  });

  test('the question has a clock of its own, and nothing else can be done', () => {
    const before = after(arranged({ hands: ['4', '9'], options, turnsTaken: 6 }), CALL, { type: 'draw' });
    const asked = after(before, { type: 'discard' });
    expect(skru.turnId?.(asked.state)).not.toBe(skru.turnId?.(before.state));
    expect([{ type: 'draw' } as const, accuse(0), accuse(2)].map((move) => refusalAt(asked, move))).toEqual([
      'accuse-first',
      'accuse-opponent',
      'accuse-opponent',
    ]);
  });

  test('it steals unless its holder is named', () => {
    const asked = lastLap(['4', '9', 'thief 6']);
    expect(after(asked, accuse(1)).events).toEqual([
      { type: 'accused', seat: 0, suspect: 1 },
      { type: 'stole', seat: 2 },
      { type: 'scored', scores: [16, 9, 0] },
    ]);
    expect(after(asked, accuse(2)).events.slice(1)).toEqual([{ type: 'scored', scores: [0, 9, 16] }]);
    expect(viewAt(after(asked, accuse(2))).shared.accused).toBe(2);
  });

  test('a stolen score is doubled in a doubled last round', () => {
    const asked = lastLap(['4', '9', 'thief 6'], { rounds: 1, doubleLastRound: true });
    expect(after(asked, accuse(-1)).result).toEqual({ scores: [32, 18, 0], winners: [2] });
  });

  test('a caller is asked after a hand is emptied too, and nobody is asked without a call', () => {
    const start = arranged({ hands: ['2', '2', 'thief'], options, turnsTaken: 9 });
    expect(viewAt(after(start, CALL, REPLICATE)).shared).toMatchObject({ phase: 'accuse', active: 0 });
    expect(after(start, REPLICATE).events.at(-1)).toEqual({ type: 'scored', scores: [0, 2, 10] });
  });

  test('it has no power, and once discarded cannot be taken, even by a wrong replicate', () => {
    const position = withPower('thief', options);
    expect(position.waiting).toEqual([1]);
    expect([{ type: 'take', slot: 0 } as const, REPLICATE].map((move) => refusalAt(position, move))).toEqual([
      'thief-stays',
      'thief-stays',
    ]);
  });
});

describe('give', () => {
  const options = { thief: true };

  test('puts a card, unseen, in the first gap or a new slot of an opponent', () => {
    const position = withPower('give', options, { hands: ['red 1', '2 _ _', '3'] });
    expect([1, 2].map((seat) => handOf(after(position, give(0, seat)), seat))).toEqual(['2 red _', '3 red']);
    const given = after(position, give(0, 2));
    expect(handOf(given, 0)).toBe('_ 1');
    expect(viewAt(given).shared.gifts).toEqual([{ seat: 0, slot: 0, otherSeat: 2, otherSlot: 1 }]);
    expect(JSON.stringify([viewAt(given), viewAt(given, 2), given.events])).not.toContain('"red"');
    expect([0, 3].map((seat) => refusalAt(position, give(0, seat)))).toEqual([
      'give-to-opponent',
      'give-to-opponent',
    ]);
  });

  test('of the last card ends the round', () => {
    const { events } = after(withPower('give', options, { hands: ['red', '2'] }), give(0, 1));
    expect(events.slice(1)).toEqual([
      { type: 'wentOut', seat: 0 },
      { type: 'scored', scores: [0, 27] },
    ]);
  });

  test('cannot reach a shielded caller, and is skipped if there is nobody else', () => {
    const shielded = { ...options, shieldCaller: true };
    expect(refusalAt(afterCall('give', options), give(0, 0))).toBeUndefined();
    expect(refusalAt(afterCall('give', shielded), give(0, 0))).toBe('caller-shielded');
    expect(viewAt(afterCall('give', shielded, ['1', '2'])).shared.phase).toBe('accuse');
  });
});

describe('see and swap', () => {
  const options = { thief: true };
  const looking = after(withPower('seeSwap', options), lookAt([2, 3]));

  test('shows a card of an opponent, which may then be taken', () => {
    expect(viewAt(looking).own.look).toEqual(['red']);
    const swapped = after(looking, swap(1, 2, 3));
    expect([handOf(swapped, 0), handOf(swapped, 2), swapped.waiting]).toEqual([
      '1 red 3 4',
      '9 10 +20 2',
      [1],
    ]);
    expect(JSON.stringify([viewAt(swapped), swapped.events])).not.toContain('"red"');
  });

  test('or left', () => {
    const left = after(looking, END_LOOK);
    expect([handOf(left, 0), viewAt(left).own.look, left.waiting]).toEqual(['1 2 3 4', [], [1]]);
  });

  test('takes no other card, and none before the look', () => {
    expect([swap(0, 2, 2), swap(0, 1, 3)].map((move) => refusalAt(looking, move))).toEqual([
      'swap-or-leave',
      'swap-or-leave',
    ]);
    expect(refusalAt(withPower('seeSwap', options), swap(0, 2, 3))).toBe('wrong-power');
    expect(refusalAt(withPower('seeSwap', options), lookAt([0, 0]))).toBe('look-at-one-opponent');
  });

  test("only shows a shielded caller's card", () => {
    const position = after(afterCall('seeSwap', { ...options, shieldCaller: true }), lookAt([0, 0]));
    expect(skru.legalMoves(viewAt(position, 1))).toEqual([END_LOOK]);
  });
});

describe('teams', () => {
  const options = { teams: true };
  const inTeams = (card: string, more: object = {}) =>
    withPower(card, { ...options, ...more }, { hands: FOUR });

  test('are for four, six or eight, in alternate seats', () => {
    for (const seatCount of [2, 3, 5, 7])
      expect(() => resolveOptions(skru.options, options, seatCount)).toThrow('bad-option');
    expect(skru.sides?.(resolveOptions(skru.options, options, 6), 6)).toEqual([0, 1, 0, 1, 0, 1]);
    expect(skru.progress(viewAt(inTeams('1')).shared).sides).toEqual([0, 1, 0, 1]);
    expect(skru.progress(viewAt(arranged()).shared)).not.toHaveProperty('sides');
  });

  test('a partner is not an opponent, but can be swapped with', () => {
    expect(refusalAt(inTeams('9'), lookAt([2, 0]))).toBe('look-at-one-opponent');
    expect(refusalAt(inTeams('seeSwap', { thief: true }), lookAt([2, 0]))).toBe('look-at-one-opponent');
    expect(refusalAt(inTeams('give', { thief: true }), give(0, 2))).toBe('give-to-opponent');
    expect(refusalAt(inTeams('eye'), lookAt([1, 0], [2, 0], [3, 0]))).toBe('look-at-two-or-each');
    expect(refusalAt(inTeams('eye'), lookAt([1, 0], [3, 0]))).toBeUndefined();
    expect(refusalAt(inTeams('swap'), swap(0, 2, 0))).toBeUndefined();
  });

  test('a side wins together', () => {
    const { result } = after(arranged({ hands: ['2', '3', '4', '5'], options, round: 5 }), REPLICATE);
    expect(result).toEqual({ scores: [0, 8, 0, 8], winners: [0, 2] });
  });

  test('ping passes over the next player, whose turn still counts in the lap', () => {
    const position = after(inTeams('ping'), PING);
    expect(position.events).toEqual([{ type: 'pinged', seat: 0, otherSeat: 1 }]);
    expect(viewAt(position).shared).toMatchObject({ active: 2, turnsTaken: 2 });
    expect(after(inTeams('ping'), { type: 'decline' }).waiting).toEqual([1]);
    expect(refusalAt(inTeams('7'), PING)).toBe('wrong-power');
  });

  test('ping can cost a last turn, and has no target when the caller is next', () => {
    const called = (stock: string) =>
      after(
        arranged({ hands: FOUR, options, stock, turnsTaken: 12 }),
        CALL,
        ...DRAW_AND_DISCARD,
        ...DRAW_AND_DISCARD,
      );
    expect(typesOf(after(called('1 ping 1'), PING))).toEqual(['pinged', 'scored']);
    expect(typesOf(after(called('1 1 ping'), ...DRAW_AND_DISCARD))).toEqual(['discarded', 'scored']);
  });

  test('pong has no power, and replicates ping, but not the reverse', () => {
    const thrown = (card: string, discards: string) =>
      after(arranged({ hands: FOUR.with(0, `${card} 1`), options, discards }), REPLICATE).events[0]?.type;
    expect(inTeams('pong').waiting).toEqual([1]);
    expect([thrown('pong', 'ping'), thrown('ping', 'pong')]).toEqual(['replicated', 'missed']);
  });

  test('any is a swap or a replica, and with the thief also a give or a see and swap', () => {
    const kinds = (position) => [...new Set([...skru.legalMoves(viewAt(position))].map(({ type }) => type))];
    expect(kinds(inTeams('any'))).toEqual(['swap', 'shed', 'decline']);
    expect([give(0, 1), lookAt([1, 0])].map((move) => refusalAt(inTeams('any'), move))).toEqual([
      'wrong-power',
      'wrong-power',
    ]);
    expect(kinds(inTeams('any', { thief: true }))).toEqual(['swap', 'shed', 'give', 'look', 'decline']);
    expect(handOf(after(inTeams('any', { thief: true }), lookAt([1, 0]), swap(1, 1, 0)), 0)).toBe('1 3');
  });
});

describe('replicating', () => {
  test('green goes on red only with the option', () => {
    const thrown = (greenOnRed: boolean) =>
      after(arranged({ hands: ['green 1', '2'], discards: 'red', options: { greenOnRed } }), REPLICATE)
        .events[0]?.type;
    expect([thrown(false), thrown(true)]).toEqual(['missed', 'replicated']);
  });

  const options = { wrongReplicate: 'stock', memoryAid: true } as const;

  test('a penalty from the stock is seen by nobody, and the centre card stays', () => {
    const position = after(
      arranged({ hands: ['7 _ 1', '2'], stock: 'red 3', discards: '5', options }),
      REPLICATE,
    );
    expect(position.events).toEqual([
      { type: 'mismatched', seat: 0, slot: 0, card: '7' },
      { type: 'drewPenalty', seat: 0, slot: 1 },
    ]);
    expect([handOf(position, 0), position.waiting]).toEqual(['7 red 1', [1]]);
    expect(viewAt(position).shared).toMatchObject({ centre: '5', stockSize: 1, last: { shown: '7' } });
    expect(markedHands(viewAt(position))[0]).toEqual(['7', '?', '?']);
  });

  test('an empty stock is made again for the penalty, and the round ends if that leaves nothing to draw', () => {
    const missed = (discards: string) =>
      apply(
        skru,
        arranged({ hands: ['7', '2'], stock: '', discards, options }),
        { by: 'person', seat: 0, move: REPLICATE },
        chanceOf(hashText('penalty')),
      );
    expect(typesOf(missed('5 3 3'))).toEqual(['mismatched', 'restocked', 'drewPenalty']);
    expect([handOf(missed('5 3 3'), 0), missed('5 3 3').waiting]).toEqual(['7 3', [1]]);
    expect(typesOf(missed('5 3')).slice(-2)).toEqual(['ranDry', 'scored']);
  });
});

describe('every combination of the options that change play ends', () => {
  const changes = [
    { thief: true },
    { teams: true },
    { replicas: 4 },
    { greenOnRed: true },
    { wrongReplicate: 'stock' },
    { shieldCaller: true },
  ];
  const combinations = changes.reduce(
    (all, change) => all.flatMap((each) => [each, { ...each, ...change }]),
    [{}],
  );

  test.for(sample(combinations, 4, 'skru endings'))('%j', async (options) => {
    const bot = await skru.loadBot();
    // Players who never call: some only draw and discard, and some replicate whenever they may.
    for (const favourite of ['draw', 'replicate']) {
      const choose = ({ view }) => {
        const moves = [...skru.legalMoves(view)];
        return moves.find(({ type }) => type === favourite) ?? moves[0];
      };
      const players = Array(favourite === 'draw' ? 4 : 8).fill('easy');
      const { positions } = selfPlay({
        game: skru,
        bot: { ...bot, choose },
        players,
        options: { ...options, rounds: 1 },
        seed: favourite,
      });
      expect(typesOf(positions.at(-1)).at(-2)).toMatch(/lapLimit|ranDry|wentOut/);
    }
  });
});
