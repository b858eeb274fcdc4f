import { parseSync, Visitor, type Plugin } from 'vite';

type Edit = readonly [start: number, end: number, text: string];

/** Rewrites each `{ ...a, b }` as `Object.assign({}, a, { b })`. */
export function withoutSpreads(file: string, code: string): string {
  const edits: Edit[] = [];
  new Visitor({
    ObjectExpression({ start, end, properties: [first, second] }) {
      if (first?.type !== 'SpreadElement' || !second) return;
      edits.push([start, first.start + '...'.length, 'Object.assign({}, ']);
      edits.push([first.end, second.start, ', { '], [end - 1, end, '})']);
    },
  }).visit(parseSync(file, code).program);
  return edits
    .toSorted(([a], [b]) => b - a)
    .reduce((text, [start, end, edit]) => text.slice(0, start) + edit + text.slice(end), code);
}

/**
 * Node 20 gives each spread of a spread a new hidden class, which makes a replay two thirds slower. Only the games
 * are rewritten: the two forms differ on a key named `__proto__`, which other code could be sent.
 */
export function quickSpread(): Plugin {
  return {
    name: 'quick-spread',
    transform: {
      filter: { id: /packages\/games\/src\/.*\.ts$/ },
      handler: (code, id) => ({ code: withoutSpreads(id, code), map: null }),
    },
  };
}
