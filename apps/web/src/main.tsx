import './theme.css';
import 'virtual:font.css';
import './app/page.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app/App.tsx';
import { followHistory } from './app/navigation.ts';
import { lendSystemFont } from './parts/systemFont.tsx';
import { preferences } from './preferences.ts';
import { locale, LOCALES } from './words/locale.ts';

effect(() => {
  const root = document.documentElement;
  root.lang = locale.value;
  root.dir = LOCALES[locale.value].dir;
  root.toggleAttribute('data-large', preferences.large.value);
});

lendSystemFont();
followHistory();
render(<App />, document.querySelector('#app') ?? document.body);
