import { seededRng, selfPlay } from '@facedown/engine';
import { knowledgeThrough } from '@facedown/engine/testing';
import { findGame } from '@facedown/games';
import { repeats } from '@facedown/engine/testing/sample';
import { expect, test } from 'vitest';
import { compose } from '../board/compose.ts';
import { moveKey } from '../board/context.ts';
import { Controller } from '../board/controller.ts';
import { planDock } from '../board/layout/dockPlan.ts';
import { actionsAt } from '../board/panels/Dock.tsx';
import { frameOf, occupantsFor } from '../board/testing/moments.ts';
import { loadUi } from './index.ts';

const { stage } = planDock({ width: 390, height: 610 }, { large: false });
const WIDE = repeats(0, 1) === 1;

/** All that can be tapped now. */
function controls(ui, controller) {
  const { table } = controller;
  const buttons = (actions) => actions.map(({ id, effect, pressed }) => ({ id, effect, isChosen: pressed }));
  const panel = ui.panel?.(table);
  if (panel) return buttons(panel.choices ?? []);
  const pieces = compose(ui, table, stage, controller.enlarged.value).filter(({ tap }) => tap);
  return [
    ...pieces.map(({ id, tap, selected }) => ({ id, effect: tap, isChosen: selected })),
    ...buttons(actionsAt(ui, table)),
  ];
}

async function hintedAt(game, ui, position, seat, hint) {
  const sent = [];
  const config = { game, occupants: occupantsFor(3), live: true, submit: async (move) => sent.push(move) };
  const controller = new Controller(ui, frameOf(game, position, seat), config);
  await controller.askHint(async () => hint);
  function tap({ id, effect, isChosen }) {
    controller.noteKey('Tab', 0);
    controller.act(effect, { id, isChosen });
  }
  return { controller, sent, tap };
}

test.for([
  ['golf6', { holes: 1, flipOnDiscard: 'may' }],
  ['golf4', { holes: 1, memoryAid: true }],
  ['skru', { rounds: WIDE ? 8 : 2, memoryAid: true, thief: true }],
  ['thwart', { hands: WIDE ? 3 : 1 }],
  ['routines', { games: WIDE ? 4 : 1 }],
])(
  'in %s, tapping what a hint has chosen keeps it, and one more tap makes its move',
  async ([id, options]) => {
    const game = findGame(id);
    const [ui, bot] = [await loadUi(id), await game.loadBot()];
    const players = ['normal', 'easy', 'normal'];
    const { positions, steps } = selfPlay({ game, bot, players, options, seed: 'hints' });
    const known = players.map((_, seat) => knowledgeThrough(game, bot, positions, seat));
    let retapped = 0;
    const tried = {};
    for (const [step, { seat, move }] of steps.entries()) {
      const { state } = positions[step];
      const kind = `${state.phase} ${move.type}`;
      tried[kind] = (tried[kind] ?? 0) + 1;
      if (!WIDE && tried[kind] > 3) continue;
      // Skru's coach is slow, and a bot's move takes the same taps.
      const knowledge = known[seat][step];
      const hint =
        id === 'skru' && !WIDE ? { move, reason: 'only-move' } : bot.advise(knowledge, seededRng('hint'));
      const { controller, sent, tap } = await hintedAt(game, ui, positions[step], seat, hint);
      const where = `step ${step}: ${moveKey(hint.move)}`;
      const makesIt = ({ effect }) => effect.move && moveKey(effect.move) === moveKey(hint.move);

      for (const chosen of controls(ui, controller).filter(
        ({ isChosen, effect }) => isChosen && !effect.move,
      )) {
        tap(chosen);
        retapped++;
      }
      expect(controller.notice.value, where).toEqual({ text: ui.words().reasons[hint.reason], tone: 'hint' });
      // A card too small to tap is in its seat's close-up.
      for (const seatMat of controls(ui, controller).filter(({ effect }) => effect.enlarge !== undefined))
        if (!controls(ui, controller).some(makesIt)) tap(seatMat);
      const last = controls(ui, controller).find(makesIt);
      expect(last, where).toBeDefined();
      tap(last);
      controller.noteKey('Tab', 0);
      controller.confirm();
      expect(sent, where).toEqual([hint.move]);
    }
    if (!id.startsWith('golf')) expect(retapped).toBeGreaterThan(1);
  },
);

test('a second tap on what a hint has chosen puts it back', async () => {
  const game = findGame('skru');
  const [ui, bot] = [await loadUi('skru'), await game.loadBot()];
  const players = ['normal', 'normal', 'normal'];
  const { positions, steps } = selfPlay({ game, bot, players, options: { rounds: 1 }, seed: 'hints' });
  const step = steps.findIndex(({ move }) => move.type === 'take');
  const { seat, move } = steps[step];
  const { controller, tap } = await hintedAt(game, ui, positions[step], seat, { move, reason: 'take-lower' });
  const centre = () => controls(ui, controller).find(({ id }) => id === 'centre');
  tap(centre());
  expect(centre().isChosen).toBe(true);
  tap(centre());
  expect(centre().isChosen).toBe(false);
});
