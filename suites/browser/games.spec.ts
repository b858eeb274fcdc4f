import { sample, sampleVariants } from '@facedown/engine/testing/sample';
import { games } from '@facedown/games';
import { Keyboard } from './driver/keyboard.ts';
import { Pointer } from './driver/pointer.ts';
import { kindsIn, recordOf } from './driver/record.ts';
import { MATCH_SPECS } from './driver/match-specs.ts';
import { expect, test } from './driver/test.ts';
import { LAPTOP } from './rig/visitor.ts';

const INPUTS = { 'touch and mouse': Pointer, 'keyboard alone': Keyboard };

for (const [way, using] of Object.entries(INPUTS)) {
  for (const { id } of sample(sampleVariants(games, way), 1, way)) {
    test(`${id} is played to its end by ${way}, with every kind of move`, async ({ startMatch }) => {
      const spec = MATCH_SPECS.find(({ game }) => game === id);
      const { match, visitors } = await startMatch(spec, { using, traits: [{}, LAPTOP] });
      await match.finish();

      const record = await recordOf(visitors[0]);
      expect(record.steps).toEqual(match.plan.steps);
      expect(kindsIn(record)).toEqual(new Set(spec.kinds));
    });
  }
}
