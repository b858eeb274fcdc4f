// Loads every message before the tests, so that a test changes language by setting `locale.value`.
import { FILES } from 'virtual:messages';
import { LOCALES, showLanguage, withMessages, type Bundle } from '../words/locale.ts';

await withMessages(Object.keys(FILES.en ?? {}) as Bundle[], Promise.resolve());
for (const tag of [...Object.keys(LOCALES), 'en']) await showLanguage(tag);
