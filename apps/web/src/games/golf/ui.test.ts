import { golf4, golf6, golf8, golf9, golfSudden } from '@facedown/games/golf';
import { testUi } from '../../board/testing/kit.ts';
import { uis } from './ui.tsx';

const isOwn = (id, seat) => id.startsWith(`card-${seat}-`) || id === 'held';

testUi({ game: golf6, ui: uis.golf6, isOwn, options: { holes: 2, flipOnDiscard: 'may' } });
testUi({
  game: golf9,
  ui: uis.golf9,
  isOwn,
  options: { holes: 1, lines: 'all', flipWhen: 'together', flipAsTurn: true },
});
testUi({
  game: golfSudden,
  ui: uis['golf-sudden'],
  isOwn,
  options: { holes: 1, flipOnDiscard: 'must' },
});
testUi({
  game: golf4,
  ui: uis.golf4,
  isOwn,
  options: { holes: 2, lines: 'anyPair', memoryAid: true, outPenalty: 'double' },
});
testUi({
  game: golf8,
  ui: uis.golf8,
  isOwn,
  options: { holes: 1, kingValue: -25, matchedNegatives: 'keep' },
});
