import { at, type Kinds } from '@facedown/engine';
import { afterAll, describe, expect, test } from 'vitest';
import { locale } from '../../words/locale.ts';
import type { Moment, Subject } from './moments.ts';
import { explore } from './reach.ts';
import { indexSizeOf, LARGE_STAGES, PROMISED, smallPrint, smallPrintInLessons } from './smallPrint.ts';

const STOPS = 3;

/** The part of the kit that measures what the canvas paints in large mode. */
export function testLargeMode<K extends Kinds, Local>(
  { front, isOwn }: Subject<K, Local>,
  faultsIn: (find: (moment: Moment<K, Local>) => string[]) => string[],
): void {
  describe('in large mode', () => {
    afterAll(() => void (locale.value = 'en'));

    test(`text is ${PROMISED.text} px or more, but for miniature cards that one tap enlarges`, () => {
      let turn = 0;
      const faults = faultsIn((moment) => {
        turn += 1;
        const table = moment.table({ large: true });
        // The scene as it arrives is checked at every size; a replay and what taps lead to, at each size in turn.
        const later = [...explore(front, moment, at(LARGE_STAGES, 0), STOPS)]
          .slice(1)
          .filter(({ local }) => local !== table.local);
        const others = [
          ...(table.seat === undefined ? [moment.replay] : []),
          ...later.map(({ local }) => ({ ...table, local })),
        ];
        return LARGE_STAGES.flatMap((stage, order) => {
          locale.value = (turn + order) % 2 ? 'ar' : 'en';
          return [table, ...(turn % LARGE_STAGES.length === order ? others : [])]
            .flatMap((each) => smallPrint(front, each, stage))
            .map((fault) => `${stage.width} x ${stage.height}: ${fault}`);
        });
      });
      expect([...faults, ...smallPrintInLessons(front)]).toEqual([]);
    });

    test(`the indices of one’s own cards are ${PROMISED.ownIndex} px or more`, () => {
      let measured = 0;
      const faults = faultsIn((moment) => {
        const table = moment.table({ large: true });
        const { seat } = table;
        const own =
          seat === undefined
            ? []
            : LARGE_STAGES.flatMap((stage) => front.scene(table, stage)).filter(({ id }) => isOwn(id, seat));
        return own.flatMap((spot) => {
          const size = indexSizeOf(spot);
          if (size === undefined) return [];
          measured += 1;
          return size < PROMISED.ownIndex
            ? [`${spot.id} (${spot.width} x ${spot.height}) has ${size} px`]
            : [];
        });
      });
      expect(faults).toEqual([]);
      expect(measured).toBeGreaterThan(0);
    });
  });
}
