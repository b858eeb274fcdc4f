import { FACES, routines } from '@facedown/games/routines';
import { testUi } from '../../board/testing/kit.ts';
import { uis } from './ui.tsx';
import { cardName } from './words.ts';

testUi({
  game: routines,
  ui: uis.routines,
  isOwn: (id) => id.startsWith('hand-'),
  options: { deductionAid: true },
  cardNames: () => Object.fromEntries(FACES.map((card) => [card, cardName(card)])),
});
