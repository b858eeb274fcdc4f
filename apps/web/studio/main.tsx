// A page that shows the real board at any moment of a seeded match, with no server. Only the screenshots use it.
import 'virtual:font.css';
import '../src/shared/ui/theme.css';
import '../src/shared/ui/page.css';
import { at } from '@facedown/engine';
import { findGame } from '@facedown/games';
import { render } from 'preact';
import { listingOf, loadUi } from '../src/games/index.ts';
import { Adviser } from '../src/features/play/hints.ts';
import { Match } from '../src/pages/tv/Match.tsx';
import { loadTelevisionUi } from '../src/pages/tv/scene.ts';
import { Screen } from '../src/pages/tv/Screen.tsx';
import { preferences } from '../src/shared/stored/preferences.ts';
import { Bar, BarButton } from '../src/shared/ui/Bar.tsx';
import { direction, locale, showLanguage, withMessages } from '../src/shared/words/locale.ts';
import { Board } from '../src/board/Board.tsx';
import { seenTips } from '../src/board/panels/Bubble.tsx';
import { occupantsFor } from '../src/board/testing/moments.ts';
import { stage } from './staging.ts';

const NAMES = {
  ltr: ['Maya', 'Omar', 'Lucy', 'Tariq', 'Ines', 'Kofi', 'Nour', 'Ben'],
  rtl: ['مايا', 'عمر', 'ليلى', 'طارق', 'إيناس', 'كريم', 'نور', 'يوسف'],
};
const LONG_ENOUGH_MS = 5000;
const PATIENCE_FRAMES = 1200;
const app = document.querySelector('#app') ?? document.body;

// Motion is timed by this clock, so a picture can be taken at an exact point of it.
let now = 0;
performance.now = () => now;

async function pass(milliseconds: number): Promise<void> {
  await new Promise(requestAnimationFrame);
  now += milliseconds;
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

async function until(selector: string): Promise<HTMLElement> {
  for (let frame = 0; frame < PATIENCE_FRAMES; frame += 1) {
    const found = document.querySelector<HTMLElement>(selector);
    if (found) return found;
    await new Promise(requestAnimationFrame);
  }
  throw new Error(`Nothing on the table matches ${selector}.`);
}

/** Taps a piece or a button by its id, or with a star, the first lit piece whose id starts so. */
async function tap(id: string): Promise<void> {
  const selector = id.endsWith('*')
    ? `[data-lit][data-piece^="${id.slice(0, -1)}"]`
    : `[data-piece="${id}"], [data-action="${id}"]`;
  (await until(selector)).click();
}

async function pose(id: string, query: string): Promise<void> {
  const shot = new URLSearchParams(query);
  const isTelevision = shot.has('tv');
  if (isTelevision) shot.set('as', 'spectator');
  const ui = await withMessages(['table', 'television'], (isTelevision ? loadTelevisionUi : loadUi)(id));
  const [game, listing] = [findGame(id), listingOf(id)];
  if (!game || !ui || !listing) throw new Error(`There is no game called "${id}".`);
  const { viewer, seatCount, options, feed, later, show, submit } = await stage(game, ui, shot);

  const adviser = new Adviser(game);
  feed.subscribe((frame) => adviser.see(frame));

  await showLanguage(shot.get('lang') ?? 'en');
  preferences.large.value = preferences.confirm.value = shot.has('large');
  seenTips.value = [];
  document.documentElement.lang = locale.value;
  document.documentElement.dir = direction();
  document.documentElement.toggleAttribute('data-large', preferences.large.value);
  const names = shot.get('names')?.split(',') ?? NAMES[direction()];
  const occupants = occupantsFor(seatCount).map((occupant, seat) => ({ ...occupant, name: at(names, seat) }));
  const onTelevision = (
    <Screen cloth={ui.cloth}>
      <Match game={game} ui={ui} feed={feed} occupants={occupants} isReplay={!shot.has('results')} />
    </Screen>
  );
  const inHand = (
    <div class="screen fitted">
      <Bar
        title={listing.words().name}
        lead={<BarButton id="menu" icon="menu" label="" onClick={() => {}} />}
      >
        <BarButton id="chat" icon="chat" label="" onClick={() => {}} />
      </Bar>
      <main>
        <Board
          game={game}
          ui={shot.has('tips') ? ui : { ...ui, tip: () => undefined }}
          options={options}
          feed={feed}
          occupants={occupants}
          hint={shot.has('hints') ? () => adviser.advise() : undefined}
          submit={viewer === undefined ? undefined : submit}
        />
      </main>
    </div>
  );
  render(isTelevision ? onTelevision : inHand, app);
  await until('canvas[data-frames]');

  const taps = shot.get('tap')?.split(',') ?? [];
  const deeds = [
    () => later.slice(0, -1).forEach(show),
    () => later.slice(-1).forEach(show),
    ...taps.map((each) => () => tap(each)),
  ];
  for (const deed of deeds) {
    await deed();
    if (shot.has('tips')) seenTips.value = [];
    await pass(deed === deeds.at(-1) ? Number(shot.get('ms') ?? LONG_ENOUGH_MS) : LONG_ENOUGH_MS);
  }
  // The results open by the real clock, so they are awaited even to be put away.
  const { view, result } = feed.current();
  if (isTelevision) {
    if (shot.has('results')) await until('[data-sheet]');
  } else if (result || game.progress(view.shared).between) {
    await until('.results');
    if (!shot.has('results')) await tap('see-table');
  }
  await pass(0);
}

Object.assign(window, { pose, clearStudio: () => render(null, app) });
