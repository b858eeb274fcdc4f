import { expect, test } from 'vitest';
import { CONTRACTS } from './deck.ts';
import { contractList } from './list.ts';
import { storedContractList } from './stored-list.ts';

test('a stored list reads as it does with the whole reader, for any number of players', () => {
  for (const length of [0, 1, 2, 3, 7, 8, CONTRACTS.length]) {
    const list = CONTRACTS.slice(0, length).join('\n');
    for (let seatCount = 2; seatCount <= 8; seatCount++)
      expect(storedContractList.read(list, seatCount)).toEqual(contractList.read(list, seatCount));
  }
});

test('nothing but the stored spelling is taken', () => {
  for (const input of [7, 'set7\ntwo sets of 3', 'set7\nSET3+SET3', 'set7\nrun8\n', 'set7\nset1'])
    expect(storedContractList.read(input, 2), String(input)).toHaveProperty('fault');
});
