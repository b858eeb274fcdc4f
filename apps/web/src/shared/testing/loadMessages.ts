// Loads the messages before the tests, so that a test changes language by setting `locale.value`.
import { bundlesIn } from '../../../build/messages/read.ts';
import { showLanguage, withMessages, type Bundle } from '../words/locale.ts';
import { LOADED } from './languages.ts';

// Node takes these from the machine, and dates would follow them.
if (globalThis.navigator) Object.defineProperty(navigator, 'languages', { value: [], configurable: true });

await withMessages(bundlesIn() as Bundle[], Promise.resolve());
for (const tag of [...LOADED, 'en']) await showLanguage(tag);
