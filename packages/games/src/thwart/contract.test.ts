import { readFileSync } from 'node:fs';
import { readRecord } from '@facedown/engine';
import { proveGolden } from '@facedown/engine/testing/golden';
import { proveGame } from '@facedown/engine/testing/kit';
import { provings } from './proving.ts';

for (const proving of provings) {
  const stem = `fixtures/${proving.game.id}`;
  proveGame(proving);
  proveGolden(
    proving,
    readRecord(readFileSync(new URL(`${stem}.json`, import.meta.url), 'utf8')),
    `${stem}.txt`,
  );
}
