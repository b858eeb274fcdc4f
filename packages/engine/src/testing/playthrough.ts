import type { GameTypes } from '../game.ts';
import { at } from '../lists.ts';
import type { Played } from '../selfplay.ts';
import type { TestSpec } from './spec.ts';

function inWords({ type, ...fields }: { readonly type: string }): string {
  const facts = Object.entries(fields).map(
    ([name, value]) => `${name}=${JSON.stringify(value).replaceAll('"', '')}`,
  );
  return [type, ...facts].join(' ');
}

/** A match as text that someone who knows the game can check by eye: each move, its events, and now and then the table. */
export function playthrough<K extends GameTypes>(
  testSpec: TestSpec<K>,
  { header, steps, positions }: Played<K>,
): string {
  const { game } = testSpec;
  const lines = [
    `${header.game}, rules version ${header.rulesVersion}`,
    inWords({ type: 'options', ...header.options }),
  ];
  let stage = '';
  for (const { step, state, events, result } of positions) {
    if (step > 0) {
      const { seat, move } = at(steps, step - 1);
      lines.push(`${step}. seat ${seat}: ${inWords(move)}`);
    }
    lines.push(...events.map((event) => `      > ${inWords(event)}`));
    const { round, between } = game.progress(game.shared(state));
    const now = `${round} ${between} ${result !== undefined}`;
    if (now !== stage) lines.push('', testSpec.describe(state), '');
    stage = now;
    if (result) lines.push(inWords({ type: 'result', ...result }));
  }
  return `${lines.join('\n')}\n`;
}
