import { CARDS, skru } from '@facedown/games/skru';
import { testFront } from '../../board/testing/kit.ts';
import { en } from './en.ts';
import { fronts } from './front.tsx';

testFront({
  game: skru,
  front: fronts.skru,
  isOwn: (id, seat) => id.startsWith(`card-${seat}-`) || id === 'held',
  options: { rounds: 2 },
  cardNames: () => Object.fromEntries(CARDS.map((card) => [card, en.cards[card]])),
  tooDeep: (move) => move.type === 'look' && move.places.length > 2,
});
