import type { Kinds, Seat } from '@facedown/engine';
import type { Size } from '@facedown/renderer';
import { locale } from '../../words/locale.ts';
import { compose } from '../compose.ts';
import { planDock } from '../dockPlan.ts';
import type { Front, Table } from '../front.ts';
import type { Surface } from '../geometry.ts';
import { layoutFaults, pagingFaults, wastedRoom } from './faults.ts';
import type { Screen } from './sampler.ts';
import { smallIndices, smallPrint } from './smallPrint.ts';

/** What the cards have of a viewport, once the page's bar and the dock have had theirs. */
export function surfaceOf({ width, height, large = false }: Size & { readonly large?: boolean }): Surface {
  const barAtSide = height < 500 && width > height;
  return planDock(barAtSide ? { width: width - 56, height } : { width, height: height - 48 }, { large })
    .stage;
}

export const PHONE = surfaceOf({ width: 360, height: 640 });

/** All that is wrong with a table on a screen. */
export function screenFaults<K extends Kinds, Local>(
  front: Front<K, Local>,
  anyTable: Table<K, Local>,
  screen: Screen,
  enlarged?: Seat,
): string[] {
  const { width, height, large, language } = screen;
  const [table, surface] = [{ ...anyTable, large }, surfaceOf(screen)];
  const target = Math.min(width, height) < 360 || Math.max(width, height) < 640 ? 32 : 44;
  locale.value = language;
  const spots = compose(front, table, surface, enlarged);
  const faults = [
    ...layoutFaults(spots, surface, target),
    ...smallIndices(spots, { large }),
    ...(enlarged === undefined
      ? [
          ...pagingFaults(front, table, surface, spots),
          ...wastedRoom(spots, surface),
          ...(large ? smallPrint(front, table, surface, spots) : []),
        ]
      : []),
  ];
  locale.value = 'en';
  return faults.map((fault) => `${width} x ${height} ${language}${large ? ' large' : ''}: ${fault}`);
}
