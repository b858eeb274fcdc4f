// The script in the page's head. It asks for what the app will need first, while the app's code is still on its way.
import { askToJoin, type Credentials } from '@facedown/client/routes';
import { matchLanguage } from '@facedown/protocol';
import type { Place } from '../shared/stored/places.ts';
import { recall } from '../shared/stored/storage.ts';
import type { EarlyTicket, HeadFiles } from './handover.ts';

/** The build fills this in. */
declare const FILES: HeadFiles;

const site = document.baseURI;

/** Whom `entry.ts` will try first at a table. Nothing if it may have to ask who is playing. */
function firstToTry(code: string): Credentials | undefined {
  const [places, people] = [recall('places') ?? [], recall('people') ?? []];
  if (!Array.isArray(places) || String(people)) return undefined;
  if ((recall('seat', 'sessionStorage') as { isAnswer?: boolean } | null)?.isAnswer) return undefined;
  const all = places as (Place | null)[];
  const here = all.filter((place) => place?.code === code);
  return here.length > 1 || all.some((place) => place?.person) ? undefined : { token: here[0]?.token };
}

function askForTicket(code: string, who: Credentials): void {
  const answer = askToJoin(site, code, { ...who, firstView: true });
  // The app deals with a refusal when it takes the answer.
  answer.catch(() => {});
  Object.assign(globalThis, { earlyTicket: { code, token: who.token, answer } satisfies EarlyTicket });
}

function preload(files: readonly string[], tag: string): void {
  for (const file of files) {
    const kind = file.endsWith('.css')
      ? { rel: 'preload', as: 'style', crossOrigin: '' }
      : { rel: 'modulepreload' };
    const href = file.replace('{tag}', tag);
    document.head.append(Object.assign(document.createElement('link'), { href }, kind));
  }
}

// Any other form of a table's link, such as a seat link, is left to the app.
const [, code] = /^t\/(\d{8})$/.exec(location.href.replace(site, '')) ?? [];
const who = code ? firstToTry(code) : undefined;
if (code && who) askForTicket(code, who);
const { start, home, table } = FILES;
// As `showFirstLanguage` chooses.
const tag = matchLanguage([recall('locale'), ...navigator.languages], FILES.languages);
// For a stranger, the table's files would hold up the invitation.
preload([start, ...(new URL(site).pathname === location.pathname ? home : who?.token ? table : [])], tag);
// The first one loads the language's data. Until the app's code comes, the page has nothing else to do.
if (code) setTimeout(() => new Intl.NumberFormat(tag));
