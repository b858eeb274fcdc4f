import { expect, test } from 'vitest';
import { locale } from '../../shared/words/locale.ts';
import { ROUTINES } from '../testMatches.ts';

test('a guess is always offered, but is urged only once a rival has three entries in the notebook', () => {
  locale.value = 'en';
  const { ui, positions, tableAt } = ROUTINES;
  const turns = positions
    .slice(0, -1)
    .map(({ step, waiting }) => tableAt(step, waiting[0]))
    .filter(
      ({ view, allows }) => view.shared.phase === 'play' && view.shared.mayGuess && !allows({ type: 'draw' }),
    );
  const urged = turns.map((table) => {
    const rivals = table.view.shared.players.filter((_, seat) => seat !== table.seat);
    const hasClues = rivals.some(({ notes }) => notes.length >= 3);
    expect(ui.actions(table).find(({ id }) => id === 'guess').tone).toBe(hasClues ? 'primary' : undefined);
    expect(/guess/.test(ui.prompt(table))).toBe(hasClues);
    if (!hasClues) expect(ui.tip(table)?.text ?? '').not.toMatch(/guess/);
    return hasClues;
  });
  expect(urged[0]).toBe(false);
  expect(urged).toContain(true);
});
