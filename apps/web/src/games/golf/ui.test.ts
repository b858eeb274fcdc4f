import { golf6, golf9, golfSudden } from '@facedown/games/golf';
import { testUi } from '../../board/testing/kit.ts';
import { uis } from './ui.tsx';

const isOwn = (id, seat) => id.startsWith(`card-${seat}-`) || id === 'held';

testUi({ game: golf6, ui: uis.golf6, isOwn, options: { holes: 2, flipOnDiscard: 'may' } });
testUi({ game: golf9, ui: uis.golf9, isOwn, options: { holes: 1 } });
testUi({
  game: golfSudden,
  ui: uis['golf-sudden'],
  isOwn,
  options: { holes: 1, flipOnDiscard: 'must' },
});
