import { sample } from '@facedown/engine/testing/sample';
import { golf4, golf6, golf8, golf9, golfSudden } from '@facedown/games/golf';
import { testUi } from '../../board/testing/kit.ts';
import { uis } from './ui.tsx';

const isOwn = (id, seat) => id.startsWith(`card-${seat}-`) || id === 'held';

const VARIANTS = [
  [golf6, { holes: 2, flipOnDiscard: 'may' }],
  [golf9, { holes: 1, lines: 'all', flipWhen: 'together', flipAsTurn: true }],
  [golfSudden, { holes: 1, flipOnDiscard: 'must' }],
  [golf4, { holes: 2, lines: 'anyPair', memoryAid: true, outPenalty: 'double' }],
  [golf8, { holes: 1, kingValue: -25, matchedNegatives: 'keep' }],
];

for (const [game, options] of sample(VARIANTS, 2, 'golf screens'))
  testUi({ game, ui: uis[game.id], isOwn, options });
