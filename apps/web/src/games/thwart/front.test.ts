import { thwart } from '@facedown/games/thwart';
import { testFront } from '../../board/testing/kit.ts';
import { fronts } from './front.tsx';

testFront({
  game: thwart,
  front: fronts.thwart,
  isOwn: (id) => id.startsWith('hand-'),
  options: { hands: 1 },
});
