import { signal } from '@preact/signals';
import { importBundle, LOCALES, type Bundle, type Messages } from 'virtual:messages';

export { LOCALES, type Bundle, type Messages };

/** The BCP 47 tag of a folder in `apps/web/messages`. */
export type Locale = string;

/** The language on show. `showLanguage` changes it, once the messages are here. */
export const locale = signal<Locale>('en');

const loadedAreas = new Map<Locale, Partial<Messages>>();
const loadedBundles = new Set<`${Locale}/${Bundle}`>();
const inUse = new Set<Bundle>(['start']);
let latestAsked: Locale | undefined;

function lacking(tag: Locale): Bundle[] {
  return [...inUse].filter((bundle) => !loadedBundles.has(`${tag}/${bundle}`));
}

async function fetchBundle(tag: Locale, bundle: Bundle): Promise<void> {
  if (!LOCALES[tag]) throw new Error(`There is no language called "${tag}".`);
  const { default: areas } = await importBundle(tag, bundle);
  loadedAreas.set(tag, { ...loadedAreas.get(tag), ...areas });
  loadedBundles.add(`${tag}/${bundle}`);
}

async function fetchLacking(tag: Locale): Promise<void> {
  await Promise.all(lacking(tag).map((bundle) => fetchBundle(tag, bundle)));
}

/** Fetches some bundles of messages while their code is on its way, and gives the code once both are here. */
export async function withMessages<Part>(bundles: readonly Bundle[], code: Promise<Part>): Promise<Part> {
  for (const bundle of bundles) inUse.add(bundle);
  const [part] = await Promise.all([code, fetchLacking(locale.peek())]);
  return part;
}

/** Fetches every bundle in use in that language, and then shows it, unless another has been asked for since. */
export async function showLanguage(tag: Locale): Promise<void> {
  latestAsked = tag;
  // More bundles may come into use during the wait.
  while (lacking(tag).length > 0) await fetchLacking(tag);
  if (latestAsked === tag) locale.value = tag;
}

/** One file's messages in the language on show. A component that calls this redraws when the language changes. */
export function spoken<Area extends keyof Messages>(area: Area): Messages[Area] {
  const messages = loadedAreas.get(locale.value)?.[area];
  if (!messages) throw new Error(`The messages of "${area}" are not loaded. See withMessages.`);
  return messages;
}

/** The way in which the language on show is written. */
export function direction(): 'ltr' | 'rtl' {
  return LOCALES[locale.value]?.dir ?? 'ltr';
}
