import { sample } from '@facedown/engine/testing/sample';
import { CARDS, skru } from '@facedown/games/skru';
import { describe } from 'vitest';
import { testUi } from '../../board/testing/kit.ts';
import { spoken } from '../../board/kit.ts';
import { uis } from './ui.tsx';

const spec = {
  game: skru,
  ui: uis.skru,
  isOwn: (id, seat) => id.startsWith(`card-${seat}-`) || id === 'held',
  options: { rounds: 2 },
  cardNames: () => Object.fromEntries(CARDS.map((card) => [card, spoken('skru').cards[card]])),
  tooDeep: (move) => move.type === 'look' && move.places.length > 2,
};

testUi(spec);

const WITH_THIEF = { rounds: 4, thief: true, wrongReplicate: 'stock', shieldCaller: true };
const IN_TEAMS = { rounds: 4, teams: true, thief: true, replicas: 4, greenOnRed: true, memoryAid: true };
const HOUSE_RULES = [
  ...[2, 3, 8].map((seatCount) => [WITH_THIEF, seatCount]),
  ...[4, 6, 8].map((seatCount) => [IN_TEAMS, seatCount]),
];

describe.for(sample(HOUSE_RULES, 1, 'skru house rules'))('with %j', ([options, seatCount]) => {
  testUi({ ...spec, options, seatCounts: [seatCount] });
});
