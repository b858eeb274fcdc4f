import { testGolden } from '@facedown/engine/testing/golden';
import { testGame } from '@facedown/engine/testing/kit';
import { sample } from '@facedown/engine/testing/sample';
import { testSpecs } from './testing/spec.ts';

// `golf4` has secrets that the others lack, so it is always among them.
const others = sample(
  testSpecs.filter(({ game }) => game.id !== 'golf4'),
  1,
  'golf kit',
);

for (const testSpec of testSpecs) {
  if (testSpec.game.id === 'golf4' || others.includes(testSpec)) testGame(testSpec);
  testGolden(testSpec, import.meta.url);
}
