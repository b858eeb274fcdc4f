import { expect, test } from 'vitest';
import { readCommand, readJoin } from './requests.ts';

test('a value whose length cannot be compared is refused like any other', () => {
  const odd = { length: { toString: 0 } };
  const refusal = expect.objectContaining({ code: 'bad-request' });
  expect(() => readCommand({ type: 'start', without: odd })).toThrow(refusal);
  expect(() => readJoin({ token: odd })).toThrow(refusal);
});
