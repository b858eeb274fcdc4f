import './theme.css';
import 'virtual:font.css';
import './app/page.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app/App.tsx';
import { followHistory, reopen } from './app/navigation.ts';
import { dropStrayTaps } from './parts/doubleTap.ts';
import { lendSystemFont } from './parts/systemFont.tsx';
import { surviveTranslation } from './parts/translation.ts';
import { preferences } from './preferences.ts';
import { locale, LOCALES } from './words/locale.ts';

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
