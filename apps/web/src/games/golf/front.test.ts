import { golf6, golf9, golfSudden } from '@facedown/games/golf';
import { testFront } from '../../board/testing/kit.ts';
import { fronts } from './front.tsx';

const isOwn = (id, seat) => id.startsWith(`card-${seat}-`) || id === 'held';

testFront({ game: golf6, front: fronts.golf6, isOwn, options: { holes: 2, flipOnDiscard: 'may' } });
testFront({ game: golf9, front: fronts.golf9, isOwn, options: { holes: 1 } });
testFront({
  game: golfSudden,
  front: fronts['golf-sudden'],
  isOwn,
  options: { holes: 1, flipOnDiscard: 'must' },
});
