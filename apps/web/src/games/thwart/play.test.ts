import { repeats, sample } from '@facedown/engine/testing/sample';
import { at, type Card } from '@facedown/engine';
import { CONTRACTS, needsOf, thwart } from '@facedown/games/thwart';
import { describe, expect, test } from 'vitest';
import { locale } from '../../shared/words/locale.ts';
import { cancelled, inHand, playOf } from './draft.ts';
import { cards, group, Player } from './testing/player.ts';
import { arrangement, cardOf, settle } from './local.ts';
import { contractLine } from './phrases.ts';
import { question } from './question.ts';
import { words } from './words.ts';

locale.value = 'en';

describe('the hand', () => {
  test('sorts by suit and by rank, with the wilds last', () => {
    const player = new Player('JK 9H 4S 4H KS', 'run5');
    expect(player.hand).toBe('4S KS 4H 9H JK');
    expect(player.tap('sort').hand).toBe('4S 4H 9H KS JK');
  });

  test('keeps its owner’s order as cards come and go', () => {
    const player = new Player('4S KS 4H 9H', 'run5').drag('hand-9H-0', 'hand-4S-0');
    expect(player.holds('4S 4H 9H').holds('4S 4H 9H 3S').hand).toBe('9H 4S 4H 3S');
  });

  test('keeps its order through a reload, and is sorted if what was stored is no order', () => {
    const player = new Player('4S KS 4H 9H', 'run5').drag('hand-9H-0', 'hand-4S-0');
    const reloaded = (saved) =>
      settle(arrangement.restore(saved), player.frame()).order.map(cardOf).join(' ');
    expect(reloaded(JSON.parse(JSON.stringify(arrangement.save(player.local))))).toBe('9H 4S KS 4H');
    for (const saved of [undefined, null, 7, { round: 1, order: [1] }])
      expect(reloaded(saved)).toBe('4S KS 4H 9H');
    expect(reloaded({ round: 1, order: ['hand-9H-0', 'hand-9H-0'] })).toBe('9H 4S KS 4H');
  });

  test('loses the twin that was chosen', () => {
    const player = new Player('4S 4S 9H', 'run5').drag('hand-4S-0', 'discard');
    expect(player.sent).toEqual({ type: 'discard', card: '4S' });
    expect(player.holds('4S 9H').local).toMatchObject({
      order: ['hand-4S-1', 'hand-9H-0'],
      gone: ['hand-4S-0'],
    });
  });
});

describe('a lay-down', () => {
  const proposed = () => new Player('5H 6H 7H JK 9C KS', 'run4').tap('lay-down');

  test('is taken back by Escape, after the selection', () => {
    const once = cancelled(proposed().tap('hand-KS-0').local);
    expect([once.selected, inHand(once).length, inHand(cancelled(once)).length]).toEqual([undefined, 2, 6]);
  });

  test('is confirmed with every card named, and every addition’s place', () => {
    const player = new Player('5H 6H 7H 8H 9C KS', 'run4', [group(1, 'set3', '9S 9H 9D')]).tap(
      'lay-down',
      'add-all',
    );
    expect(question(player.table(), playOf(player.local.draft)).replace(/\p{Cf}/gu, '')).toBe(
      'Lay down: 5 of hearts, 6 of hearts, 7 of hearts, 8 of hearts.\nAdd the 9 of clubs (Player 2: nines).',
    );
  });

  test('is proposed by one tap, and sent only by Play', () => {
    const player = proposed();
    expect([player.hand, player.sent]).toEqual(['KS 9C', undefined]);
    expect(player.tap('play').sent).toMatchObject({ type: 'play', additions: [] });
  });

  test('can be edited into other groups, by way of wrong ones', () => {
    const player = new Player('7S 7H KS KH 4C', 'set2').tap('lay-down', 'edit');
    const laid = at(player.local.draft.groups, 0);
    const others = inHand(player.local).filter((held) => cardOf(held) !== '4C');
    player.tap(at(laid, 0), at(others, 0), 'done');
    expect(player.said).toBe(words().refusals['wrong-rank']);
    player.drag(at(others, 1), at(laid, 1)).tap('done', 'play');
    expect(player.sent).toEqual({ type: 'play', groups: [others.map(cardOf)], additions: [] });
  });

  test('is not lost to a discard', () => {
    const player = proposed().drag('hand-KS-0', 'discard');
    expect([player.said, player.sent]).toEqual([words().says.playOrUndo, undefined]);
  });
});

describe('additions', () => {
  const groups = [group(0, 'set3', 'KS KH KD'), group(1, 'run3', '5H 6H 7H')];
  const down = () => new Player('JK 9H KC 3C', '', groups);

  test.each(['low', 'high'] as const)('take a wild at the %s end, by tap or by drag', (end) => {
    const play = { type: 'play', groups: [], additions: [{ group: 1, card: 'JK', end }] };
    expect(down().tap('hand-JK-0', 'add', `place-1-${end}`, 'play').sent).toEqual(play);
    expect(down().tap('hand-JK-0', `end-1-${end}`, 'play').sent).toEqual(play);
    expect(down().drag('hand-JK-0', `end-1-${end}`).tap('play').sent).toEqual(play);
  });

  test('go to a whole seat where its groups are too small to tap', () => {
    const crowded = () => new Player('JK 8H 3C', '', [...groups, group(1, 'set2', '9S 9D')], 8);
    expect(crowded().tap('hand-8H-0', 'seat-1').hand).toBe('3C JK');
    expect(crowded().tap('hand-JK-0', 'seat-1', 'place-1-low').hand).toBe('8H 3C');
  });

  test('build on each other and are played together', () => {
    const player = down().tap('hand-9H-0', 'add');
    expect(player.said).toBe(words().refusals['does-not-fit']);
    player.drag('hand-JK-0', 'end-1-high').tap('hand-9H-0', 'add', 'hand-KC-0', 'end-0-high', 'play');
    expect(player.sent).toMatchObject({ additions: [{ card: 'JK' }, { card: '9H' }, { card: 'KC' }] });
  });

  test('come back one at a time', () => {
    const player = down().tap('add-all');
    expect(player.hand).toBe('3C');
    expect(player.tap('undo', 'undo', 'undo').hand).toBe(down().hand);
  });
});

describe('the layout', () => {
  const HAND = '3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS JK JK';

  test('holds eight players who are all down, with the most groups and the longest', () => {
    const groups = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((seat) =>
      seat % 2 === 0
        ? ['10', 'J', 'Q', 'K', 'A'].map((rank) => group(seat, 'set2', `${rank}S ${rank}H JK`))
        : [group(seat, 'run12', HAND.slice(0, -6)), group(seat, 'suit2', HAND)],
    );
    const player = new Player(HAND, '', groups, 8);
    const samples = repeats(10, 30);
    expect([undefined, 0, 1].flatMap((enlarged) => player.faults({ enlarged, samples }))).toEqual([]);
    expect(player.faults({ exposed: true, samples })).toEqual([]);
    expect(player.tap('hand-JK-0').faults({ samples })).toEqual([]);
  });

  test('holds a proposal and its editor for every shape of contract', () => {
    const singles = cards('3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 3H 4H')
      .map((card) => `card:${card}`)
      .join(' + ');
    const extremes = [singles, 'set2 + set2 + set2 + set2 + set2 + set2 + set2', 'card:8H + run13'];
    const shapes = new Map(
      [...CONTRACTS, ...extremes].map((contract) => [
        needsOf(contract)
          .map(({ size }) => size)
          .join(),
        contract,
      ]),
    );
    const faults = [...new Set([...sample([...shapes.values()], 4, 'shapes'), ...extremes])].flatMap(
      (contract) => {
        const hand = [...meeting(contract), ...cards(HAND)].slice(0, 14).join(' ');
        const player = new Player(hand, contract).tap('lay-down');
        const samples = extremes.includes(contract) ? 20 : 3;
        return [
          ...new Player(hand, contract).faults({ samples }),
          ...player.faults({ samples }),
          ...player.tap('edit').faults({ samples }),
        ].map((fault) => `${contract}: ${fault}`);
      },
    );
    expect(faults).toEqual([]);
  });
});

/** One natural card for each group, and wilds for the rest. */
function meeting(contract: string): Card[] {
  return needsOf(contract).flatMap((need): Card[] => {
    if (need.kind === 'card') return [need.card];
    const natural: Card =
      need.kind === 'set' ? `${need.rank ?? '7'}S` : `7${need.suit === 'mixed' ? 'S' : (need.suit ?? 'S')}`;
    return [natural, ...Array.from({ length: need.size - 1 }, (): Card => 'JK')];
  });
}

test('a contract reads as people say it', () => {
  expect(contractLine('card:7D + set3 + set3 + run5:C')).toBe(
    'the 7 of diamonds + 2 sets of 3 + a run of 5 in clubs',
  );
});

test('a refused list names its line', () => {
  const reading = thwart.options.contracts.read('set3\n\nset3:2', 2);
  const fault = 'fault' in reading ? reading.fault : {};
  expect(words().options.contracts.fault(fault)).toBe('line 3 cannot be read.');
});
