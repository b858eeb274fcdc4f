import { expect, test } from 'vitest';
import { shortName } from './names.ts';
import { sampled } from '../testing/sampler.ts';

function shortened(names: readonly string[], room: (seat: number) => number): string[] {
  return names.map((_, seat) => shortName(names, seat, (text) => [...text].length <= room(seat)));
}

const MOHAMEDS = ['Mohamed Adel', 'Mohamed Adel 2', 'Mohamed Ahmed', 'Nour', 'Alexandrina', 'Ben'];

test('names that begin alike are shortened in the middle, and others at the end', () => {
  expect(shortened(MOHAMEDS, () => 9)).toEqual([
    'Moha…Adel',
    'Mohamed…2',
    'Moh…Ahmed',
    'Nour',
    'Alexandr…',
    'Ben',
  ]);
  expect(shortened(MOHAMEDS, () => 3)).toEqual(['M…l', 'M…2', 'M…d', 'Nou', 'Ale', 'Ben']);
});

test('names that differ only in the middle fall back on their seats', () => {
  expect(shortened(['Ann Lee Smith', 'Ann Low Smith'], () => 4)).toEqual(['A#1', 'A#2']);
});

test('shortened names differ, whatever room each plate has', () => {
  const parts = ['Mohamed', 'Mo', 'Adel', 'Ahmed', '2', 'محمد', 'عادل', 'أحمد', '👩‍👩‍👧'];
  const faults = sampled('names', 500, (sampler) => {
    const name = () => Array.from({ length: sampler.pick([1, 2, 3]) }, () => sampler.pick(parts)).join(' ');
    const names = [...new Set(Array.from({ length: 8 }, name))];
    const rooms = names.map(() => 2 + Math.floor(sampler.next() * 12));
    const short = shortened(names, (seat) => rooms[seat]);
    return new Set(short).size === names.length ? [] : [`${names} became ${short}`];
  });
  expect(faults).toEqual([]);
});
