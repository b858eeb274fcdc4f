import { thwart } from '@facedown/games/thwart';
import { testUi } from '../../board/testing/kit.ts';
import { uis } from './ui.tsx';

testUi({
  game: thwart,
  ui: uis.thwart,
  isOwn: (id) => id.startsWith('hand-'),
  options: { hands: 1 },
});
