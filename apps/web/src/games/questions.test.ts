import { seatView, selfPlay } from '@facedown/engine';
import { games } from '@facedown/games';
import { expect, test } from 'vitest';
import { moveKey, settled, contextOf } from '../board/context.ts';
import { frameOf, occupantsFor } from '../board/testing/moments.ts';
import { LANGUAGES } from '../shared/testing/languages.ts';
import { locale } from '../shared/words/locale.ts';
import { loadUi } from './index.ts';

test.for(games)('in $id, a confirmation tells its move from every other that is allowed', async (game) => {
  const [ui, bot] = [await loadUi(game.id), await game.loadBot()];
  const options = Object.fromEntries(Object.keys(game.short).map((name) => [name, 1]));
  const { positions } = selfPlay({ game, bot, players: ['random', 'easy', 'easy'], options, seed: 'asked' });
  const setting = { game, occupants: occupantsFor(3), large: false, live: true };
  for (const position of positions.filter(({ waiting }) => waiting.length > 0)) {
    const frame = frameOf(game, position, position.waiting[0]);
    const table = contextOf(frame, settled(ui, ui.blank, frame), setting);
    const moves = [...game.legalMoves(seatView(game, position.state, position.waiting[0]))];
    for (const language of LANGUAGES) {
      locale.value = language;
      const questions = moves.map((move) => ui.question(table, move));
      expect(questions.join()).not.toMatch(/undefined|NaN|\[object/);
      // A card that fits two like groups of one player has the same words for both.
      const told = moves.flatMap((move, index) => (move.additions?.length ? [] : [[move, questions[index]]]));
      expect(new Set(told.map(([, text]) => text)).size, questions.join('\n')).toBe(
        new Set(told.map(([move]) => moveKey(move))).size,
      );
    }
  }
});
