import { FACES, routines } from '@facedown/games/routines';
import { testFront } from '../../board/testing/kit.ts';
import { fronts } from './front.tsx';
import { cardName } from './words.ts';

testFront({
  game: routines,
  front: fronts.routines,
  isOwn: (id) => id.startsWith('hand-'),
  options: { deductionAid: true },
  cardNames: () => Object.fromEntries(FACES.map((card) => [card, cardName(card)])),
});
