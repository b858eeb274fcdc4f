import { sample, sampleVariants } from '@facedown/engine/testing/sample';
import { games } from '@facedown/games';
import { Keyboard } from './driver/keyboard.ts';
import { Pointer } from './driver/pointer.ts';
import { kindsIn, recordOf } from './driver/record.ts';
import { REPERTOIRE } from './driver/repertoire.ts';
import { expect, test } from './driver/test.ts';
import { LAPTOP } from './rig/visitor.ts';

const WAYS = { 'touch and mouse': Pointer, 'keyboard alone': Keyboard };

for (const [way, using] of Object.entries(WAYS)) {
  for (const { id } of sample(sampleVariants(games, way), using === Pointer ? Infinity : 2, way)) {
    test(`${id} is played to its end by ${way}, with every kind of move`, async ({ sitDown }) => {
      const wish = REPERTOIRE.find(({ game }) => game === id);
      const { match, visitors } = await sitDown(wish, { using, traits: [{}, LAPTOP] });
      await match.finish();

      const record = await recordOf(visitors[0]);
      expect(record.steps).toEqual(match.script.steps);
      expect(kindsIn(record)).toEqual(new Set(wish.kinds));
    });
  }
}
