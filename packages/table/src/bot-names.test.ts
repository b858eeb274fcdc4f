import { expect, test } from 'vitest';
import { addBot, addPerson, emptyTable } from './index.ts';

const WITH_ADA = addPerson(emptyTable('golf6', { watchKey: '', seed: '' }), 'Ada', 'token');

test.each([
  [undefined, ['Pip', 'Deuce', 'Trey']],
  [
    ['ADA', 'سمسم', '豆豆', 'Käthe'],
    ['سمسم', '豆豆', 'Käthe'],
  ],
  [
    ['Pico', 'Tute'],
    ['Pico', 'Tute', 'Pico 2'],
  ],
  [[' Ada\n'], ['Ada 2', 'Ada 3', 'Ada 4']],
])('of the names %j, three bots take %j', (names, taken) => {
  const { members } = taken.reduce((state) => addBot(state, 'easy', names), WITH_ADA);
  expect(members.map(({ name }) => name)).toEqual(['Ada', ...taken]);
});

test.each([[[]], [[' ']], [['x'.repeat(21)]]])('a bot cannot be named from %j', (names) => {
  expect(() => addBot(WITH_ADA, 'easy', names)).toThrow(
    expect.objectContaining({ code: expect.any(String) }),
  );
});
