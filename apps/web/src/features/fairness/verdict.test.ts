import { expect, test } from 'vitest';
import { judge } from './verdict.ts';

const honest = { commitment: true, contributed: true, views: true, steps: 10, early: true };

test.for([
  ['passed', {}],
  ['partial', { contributed: false }],
  ['partial', { early: false }],
  ['failed', { contributed: false, forged: [2] }],
  ['failed', { commitment: false }],
  ['failed', { views: false }],
])('the verdict is %s with %j', ([outcome, change]) => {
  expect(judge({ ...honest, ...change }).outcome).toBe(outcome);
});
