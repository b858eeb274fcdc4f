import { readFileSync } from 'node:fs';
import { readRecord } from '@facedown/engine';
import { proveGolden } from '@facedown/engine/testing/golden';
import { proveGame } from '@facedown/engine/testing/kit';
import { proving } from './proving.ts';

proveGame(proving);
proveGolden(
  proving,
  readRecord(readFileSync(new URL('fixtures/skru.json', import.meta.url), 'utf8')),
  'fixtures/skru.txt',
);
