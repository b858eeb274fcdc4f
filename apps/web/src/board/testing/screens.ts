import type { GameTypes, Seat } from '@facedown/engine';
import type { Size } from '@facedown/renderer';
import { locale } from '../../shared/words/locale.ts';
import { compose } from '../compose.ts';
import { planDock } from '../layout/dockPlan.ts';
import type { GameUi, BoardContext } from '../gameUi.ts';
import type { Surface } from '../layout/geometry.ts';
import { layoutFaults, pagingFaults, wastedRoom } from './faults.ts';
import type { Screen } from './sampler.ts';
import { smallIndices, smallPrint } from './smallPrint.ts';

/** What the cards have of a viewport, once the page's bar and the dock have had theirs. */
export function surfaceOf(
  { width, height, large = false }: Size & { readonly large?: boolean },
  ui?: { readonly instruction?: unknown },
): Surface {
  const barAtSide = height < 500 && width > height;
  return planDock(barAtSide ? { width: width - 56, height } : { width, height: height - 48 }, {
    large,
    instructs: !!ui?.instruction,
  }).stage;
}

export const PHONE = surfaceOf({ width: 360, height: 640 });

/** All that is wrong with a table on a screen. */
export function screenFaults<K extends GameTypes, Local>(
  ui: GameUi<K, Local>,
  anyTable: BoardContext<K, Local>,
  screen: Screen,
  enlarged?: Seat,
): string[] {
  const { width, height, large, language } = screen;
  const [table, surface] = [{ ...anyTable, large }, surfaceOf(screen, ui)];
  const target = Math.min(width, height) < 360 || Math.max(width, height) < 640 ? 32 : 44;
  locale.value = language;
  const pieces = compose(ui, table, surface, enlarged);
  const faults = [
    ...layoutFaults(pieces, surface, target),
    ...smallIndices(pieces, { large }),
    ...(enlarged === undefined
      ? [
          ...pagingFaults(ui, table, surface, pieces),
          ...wastedRoom(pieces, surface),
          ...(large ? smallPrint(ui, table, surface, pieces) : []),
        ]
      : []),
  ];
  locale.value = 'en';
  return faults.map((fault) => `${width} x ${height} ${language}${large ? ' large' : ''}: ${fault}`);
}
