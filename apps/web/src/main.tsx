import './shared/ui/theme.css';
import 'virtual:font.css';
import './shared/ui/page.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './pages/App.tsx';
import { followHistory, reopen } from './shared/browser/navigation.ts';
import { dropStrayTaps } from './shared/browser/doubleTap.ts';
import { lendSystemFont } from './shared/browser/systemFont.tsx';
import { surviveTranslation } from './shared/browser/translation.ts';
import { preferences } from './shared/stored/preferences.ts';
import { locale, LOCALES } from './shared/words/locale.ts';

effect(() => {
  const root = document.documentElement;
  root.lang = locale.value;
  root.dir = LOCALES[locale.value].dir;
  root.toggleAttribute('data-large', preferences.large.value);
});

const app = document.querySelector('#app') ?? document.body;
lendSystemFont();
surviveTranslation(app, reopen);
dropStrayTaps();
followHistory();
render(<App />, app);
document.querySelector('#unloaded')?.remove();
