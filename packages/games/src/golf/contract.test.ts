import { proveGolden } from '@facedown/engine/testing/golden';
import { proveGame } from '@facedown/engine/testing/kit';
import { provings } from './proving.ts';

for (const proving of provings) {
  proveGame(proving);
  proveGolden(proving, import.meta.url);
}
