import { useErrorBoundary } from 'preact/hooks';
import { ErrorPage, Waiting } from '../shared/ui/MessagePage.tsx';
import { reopenings, route } from '../shared/browser/navigation.ts';
import type { Route } from '../shared/browser/route.ts';
import { usePart } from '../shared/browser/upgrade.ts';
import { withMessages } from '../shared/words/locale.ts';
import { TablePage } from './table/TablePage.tsx';

/** Once it has arrived, the home page is drawn with no wait. */
let homePart: typeof import('./home/Home.tsx') | undefined;

function AtHome({ to }: { readonly to: Extract<Route, { page: 'home' }> }) {
  const part = usePart('home', () => withMessages(['home'], import('./home/Home.tsx')));
  homePart ??= part;
  return homePart ? <homePart.Home rules={to.rules} tables={to.tables} /> : <Waiting />;
}

function AtReplay({ to }: { readonly to: Extract<Route, { page: 'replay' }> }) {
  const part = usePart('replay', () =>
    withMessages(['table', 'sheets', 'replay'], import('./replay/ReplayPage.tsx')),
  );
  return part ? <part.ReplayPage id={to.id} review={to.review} /> : <Waiting />;
}

function AtPractice({ slot }: { readonly slot: string | undefined }) {
  const part = usePart('practice', () =>
    withMessages(['table', 'sheets', 'practice'], import('./practice/PracticePage.tsx')),
  );
  return part ? <part.PracticePage slot={slot} /> : <Waiting />;
}

function AtLesson({ game }: { readonly game: string }) {
  const part = usePart('lesson', () => withMessages(['table', 'lessons'], import('./lesson/LessonPage.tsx')));
  return part ? <part.LessonPage game={game} /> : <Waiting />;
}

function AtTelevision({ watchKey }: { readonly watchKey: string | undefined }) {
  const part = usePart('tv', () => withMessages(['pairing'], import('./tv/TvPage.tsx')));
  return part ? <part.TvPage linkedKey={watchKey} /> : <Waiting />;
}

function AtPairing({ code }: { readonly code: string }) {
  const part = usePart('pair', () => withMessages(['pairing'], import('./pair/PairPage.tsx')));
  return part ? <part.PairPage typed={code} /> : <Waiting />;
}

function Page({ to }: { readonly to: Route | undefined }) {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  if (error) return <ErrorPage code="page-broken" onRetry={() => location.reload()} />;
  if (!to) return <ErrorPage code="not-found" />;
  if (to.page === 'home') return <AtHome to={to} />;
  if (to.page === 'tv') return <AtTelevision watchKey={to.key} />;
  if (to.page === 'pair') return <AtPairing code={to.code} />;
  if (to.page === 'lesson') return <AtLesson game={to.game} />;
  if (to.page === 'practice') return <AtPractice slot={to.slot} />;
  return to.page === 'replay' ? <AtReplay to={to} /> : <TablePage to={to} />;
}

export function App() {
  return <Page key={JSON.stringify([route.value, reopenings.value])} to={route.value} />;
}
