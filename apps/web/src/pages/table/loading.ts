import { catalogue } from '@facedown/games/catalogue';
import { loadUi } from '../../games/index.ts';
import { showFirstLanguage } from '../../shared/browser/language.ts';
import { loadPart } from '../../shared/browser/upgrade.ts';
import { locale, withMessages } from '../../shared/words/locale.ts';

export type TablePart = typeof import('./OpenTable.tsx');

async function fetchTablePart(): Promise<TablePart> {
  const code = import('./OpenTable.tsx');
  const [part] = await Promise.all([code, showFirstLanguage().then(() => withMessages(['table'], code))]);
  return part;
}

export function loadTablePart(): Promise<TablePart> {
  return loadPart(fetchTablePart);
}

/** Asks at once for all that a table will need, which would otherwise come in four turns. */
export function prefetchTable(game = ''): void {
  const entry = catalogue.entries.find(({ id }) => id === game);
  // Whatever fails here is asked for again when it is needed.
  void Promise.allSettled([
    fetchTablePart().then(({ preparePainter }) => preparePainter()),
    (entry?.loadAtTable ?? entry?.load)?.(),
    showFirstLanguage().then(() => loadUi(game)),
    // The first one loads the language's data, which would otherwise hold up the first frame.
    showFirstLanguage().then(() => new Intl.NumberFormat(locale.peek())),
  ]);
}
