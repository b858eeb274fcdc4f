import { pick, seededRng, type Card } from '@facedown/engine';
import { describe, expect, test } from 'vitest';
import { withAllAdditions } from './additions.ts';
import { allCards, sortHand } from './cards.ts';
import { cards, group, play, Table } from './testing/arrange.ts';
import { NO_PLAY, placesFor, proposeLayDown, previewPlay, withAddition, withoutAddition } from './preview.ts';
import type { Play } from './state.ts';

const groups = [group('run3', '6C 7C 8C'), group('set2', '5H 5S')];

describe('staging a play', () => {
  test('a lay-down is proposed only when the hand meets the contract', () => {
    const proposal = (hand: string) => proposeLayDown(new Table({ hand, contract: 'run3' }).view());
    expect(proposal('JK 5S 3S 4S')).toEqual(play('3S 4S 5S'));
    expect(proposal('5S 3S 4H')).toBeUndefined();
  });

  test('a wild is offered both ends of a run, and one place in a set', () => {
    expect(placesFor(new Table({ hand: 'JK', groups }).view(), 'JK')).toEqual(
      play('', 'JK<0 JK>0 JK>1').additions,
    );
  });

  test('a staged card opens the next place', () => {
    const view = new Table({ hand: '4C JK', groups }).view();
    expect(placesFor(view, '4C')).toEqual([]);
    expect(placesFor(view, '4C', play('', 'JK<0'))).toEqual(play('', '4C<0').additions);
    expect(placesFor(view, 'JK', play('', 'JK<0'))).toEqual([]);
  });

  test('nothing can be added before a lay-down is staged', () => {
    const view = new Table({ hand: '5C KH KS', contract: 'set2', groups }).view();
    expect(placesFor(view, '5C')).toEqual([]);
    expect(placesFor(view, '5C', play('KH KS'))).toHaveLength(2);
  });

  test('taking a card back from a run takes back those beyond it', () => {
    const view = new Table({ hand: '5C JK 9C 5D 5D', groups }).view();
    const preview = play('', '5C<0 5D>1 JK<0 9C>0 5D>1');
    expect(withoutAddition(view, preview, 0)).toEqual(play('', '5D>1 9C>0 5D>1'));
    expect(withoutAddition(view, preview, 1)).toEqual(play('', '5C<0 JK<0 9C>0 5D>1'));
  });

  test('a fault names the group that has it', () => {
    const view = new Table({ hand: 'KH KS 4S 5S', contract: 'set2 + set2' }).view();
    expect(previewPlay(view, play('KH KS / 4S 5S'))).toEqual({ code: 'wrong-rank', group: 1 });
  });

  test('a hand sorts by suit or by rank, with the wilds last', () => {
    expect(sortHand(cards('JK 3H KS 3S 2S'), 'suit')).toEqual(cards('3S KS 3H 2S JK'));
    expect(sortHand(cards('JK 3H KS 3S 2S'), 'rank')).toEqual(cards('3S 3H KS 2S JK'));
  });
});

describe('adding all that can be added', () => {
  test('uses a card as a bridge, though a set would take it', () => {
    expect(withAllAdditions(new Table({ hand: '4C 5C', groups }).view(), NO_PLAY)).toEqual(
      play('', '5C<0 4C<0'),
    );
  });

  test('empties a full hand onto the 28 mixed runs that seven rivals have laid down', () => {
    const ranks = cards('3 4 5 6 7 8 9 10 J Q K');
    const runs = Array.from({ length: 28 }, (_, index) =>
      group('run3:mixed', `${ranks[index % 9]}S ${ranks[(index % 9) + 1]}H ${ranks[(index % 9) + 2]}D`),
    );
    const view = new Table({ hand: 'JK 2C AS 3H 4D 5C 6S 7H 8D 9C 10S JH QD KC', groups: runs }).view();

    expect(previewPlay(view, withAllAdditions(view, NO_PLAY))).toMatchObject({ hand: [] });
  });

  test('places as many cards as trying every order does', () => {
    const rng = seededRng('additions');
    const pool = allCards().filter((card) => /[CH]$/.test(card));
    const choices = [
      ...groups,
      group('run3:mixed', '9H JK JS'),
      group('run3', 'JK 3H 4H'),
      group('run3', '10C JC QC'),
    ];
    for (let trial = 0; trial < 150; trial++) {
      const hand: Card[] = rng.shuffle(pool).slice(0, 4);
      const view = new Table({
        hand: hand.join(' '),
        groups: [pick(choices, rng), pick(choices, rng)],
      }).view();
      const most = (sofar: Play): number =>
        Math.max(
          sofar.additions.length,
          ...hand
            .flatMap((card) => placesFor(view, card, sofar))
            .map((next) => most(withAddition(sofar, next))),
        );
      const fullest = withAllAdditions(view, NO_PLAY);
      expect(previewPlay(view, fullest)).not.toHaveProperty('code');
      expect(fullest.additions, hand.join(' ')).toHaveLength(most(NO_PLAY));
    }
  });
});
