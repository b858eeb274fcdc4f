import { CARDS, skru } from '@facedown/games/skru';
import { testUi } from '../../board/testing/kit.ts';
import { spoken } from '../../board/kit.ts';
import { uis } from './ui.tsx';

testUi({
  game: skru,
  ui: uis.skru,
  isOwn: (id, seat) => id.startsWith(`card-${seat}-`) || id === 'held',
  options: { rounds: 2 },
  cardNames: () => Object.fromEntries(CARDS.map((card) => [card, spoken('skru').cards[card]])),
  tooDeep: (move) => move.type === 'look' && move.places.length > 2,
});
