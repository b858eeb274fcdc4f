import { expect, test } from 'vitest';
import { withoutSpreads } from './quick-spread.ts';

const given = { a: { x: 1, y: { z: 2 } }, b: { x: 3 } };
const run = (code) => JSON.stringify(new Function('a', 'b', `return ${code}`)(given.a, given.b));

test.for([
  '({ ...a, x: 5 })',
  '({ ...a, ...b, w: "é−𝄞", v: { ...b, u: 1 } })',
  '({ ...a, y: { ...a.y, z: 4 }})',
  '({ ...{ ...a, x: 0 }, /* why */ y: undefined, })',
  '({ ...(b.x > 5 ? a : undefined), k: 1 }).k',
])('%s means the same once rewritten', (code) => {
  const rewritten = withoutSpreads('sample.js', code);
  expect(rewritten).toContain('Object.assign');
  expect(run(rewritten)).toBe(run(code));
});
