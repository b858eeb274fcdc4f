import './shared/ui/theme.css';
import 'virtual:font.css';
import './shared/ui/page.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { startOfflineUpkeep } from './features/offline/start.ts';
import { App } from './pages/App.tsx';
import { enterEarly } from './pages/table/entry.ts';
import { followHistory, reopen, route } from './shared/browser/navigation.ts';
import { dropStrayTaps } from './shared/browser/doubleTap.ts';
import { showFirstLanguage } from './shared/browser/language.ts';
import { lendSystemFont } from './shared/browser/systemFont.tsx';
import { surviveTranslation } from './shared/browser/translation.ts';
import { preferences } from './shared/stored/preferences.ts';
import { direction, locale } from './shared/words/locale.ts';

effect(() => {
  const root = document.documentElement;
  root.lang = locale.value;
  root.dir = direction();
  root.toggleAttribute('data-large', preferences.large.value);
});

const app = document.querySelector('#app') ?? document.body;
lendSystemFont();
surviveTranslation(app, reopen);
dropStrayTaps();
followHistory();
enterEarly(route.peek());
// If no language loads, the page's own message and button stay.
void showFirstLanguage().then(() => {
  render(<App />, app);
  document.querySelector('#unloaded')?.remove();
  startOfflineUpkeep();
  if (globalThis.Notification?.permission !== 'granted') return;
  // If it does not load, the next visit does its work.
  import('./features/notifications/upkeep.ts').then(
    ({ keepNotificationsCurrent }) => keepNotificationsCurrent(),
    () => {},
  );
});
