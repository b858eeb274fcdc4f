import { testGolden } from '@facedown/engine/testing/golden';
import { testGame } from '@facedown/engine/testing/kit';
import { testSpecs } from './testing/spec.ts';

for (const testSpec of testSpecs) {
  testGame(testSpec);
  testGolden(testSpec, import.meta.url);
}
