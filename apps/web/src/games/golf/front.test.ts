import { golf6, golf9, golfSudden } from '@facedown/games/golf';
import { testFront } from '../../board/testing/kit.ts';
import { fronts } from './front.tsx';

testFront({ game: golf6, front: fronts.golf6, options: { holes: 2, flipOnDiscard: 'may' } });
testFront({ game: golf9, front: fronts.golf9, options: { holes: 1 } });
testFront({ game: golfSudden, front: fronts['golf-sudden'], options: { holes: 1, flipOnDiscard: 'must' } });
