import { describeServer } from '@facedown/client/routes';
import { useEffect, useState } from 'preact/hooks';
import { playsDaily, TodayCard } from '../../features/daily/TodayCard.tsx';
import { OfflineNote } from '../../features/offline/OfflineNote.tsx';
import { beginPractice } from '../../features/practice/begin.ts';
import { families, USUAL_PLAYERS } from '../../games/index.ts';
import { SITE } from '../../shared/browser/navigation.ts';
import type { Route } from '../../shared/browser/route.ts';
import { usePart } from '../../shared/browser/upgrade.ts';
import type { GameFamily } from '../../shared/listing.ts';
import { seatsOf } from '../../shared/rules.ts';
import { ownName } from '../../shared/stored/places.ts';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { Fan } from '../../shared/ui/Fan.tsx';
import { Heading } from '../../shared/ui/Heading.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { ListingArt } from '../../shared/ui/ListingArt.tsx';
import { Masthead } from '../../shared/ui/Masthead.tsx';
import { labelled } from '../../shared/words/grammar.ts';
import { spoken, withMessages } from '../../shared/words/locale.ts';
import { CodeBox } from './CodeBox.tsx';
import './home.css';
import { Inbox } from './Inbox.tsx';
import { Lessons } from './Lessons.tsx';
import { NewTable, openTable, type TableRequest } from './NewTable.tsx';
import { Unfinished } from './Unfinished.tsx';

interface TileProps {
  readonly family: GameFamily;
  readonly pending: TableRequest | undefined;
  readonly onStart: (request: TableRequest) => void;
  readonly onOpen: () => void;
}

/** Its buttons start the family's first game. The rest of it opens the rules and the variants. */
function Tile({ family, pending, onStart, onOpen }: TileProps) {
  const words = spoken('home');
  const [listing] = family.listings;
  const { name, sentence } = family.words();
  return (
    <li class="panel tile" data-game={listing.id}>
      <div class="tile-about">
        <ListingArt listing={listing} />
        <div>
          <h3>
            <button type="button" data-testid={`about-${listing.id}`} aria-haspopup="dialog" onClick={onOpen}>
              <span>{name}</span>
              <span class="tile-more">
                {family.listings.length > 1 ? words.variants({ count: family.listings.length }) : words.rules}
                <Icon name="forward" />
              </span>
            </button>
          </h3>
          <p class="muted">{sentence}</p>
          <p class="muted tile-facts" title={words.minutesFor({ players: USUAL_PLAYERS })}>
            {words.facts({ ...seatsOf(listing.id), minutes: family.minutes })}
          </p>
        </div>
      </div>
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          data-testid={`create-${listing.id}`}
          aria-label={labelled(words.create, name)}
          aria-disabled={!!pending && family.listings.includes(pending.listing)}
          onClick={() => onStart({ listing })}
        >
          {words.create}
        </button>
        <button
          type="button"
          class="button"
          data-testid={`bots-${listing.id}`}
          aria-label={labelled(words.bots, name)}
          onClick={() => beginPractice(listing.id, { game: listing.id })}
        >
          {words.bots}
        </button>
      </div>
    </li>
  );
}

interface OpenedProps {
  /** A family, or the text of a link to a rule set. */
  readonly what: GameFamily | string;
  readonly onStart: (request: TableRequest) => void;
  readonly onClose: () => void;
}

function Opened({ what, ...actions }: OpenedProps) {
  const part = usePart('game-sheet', () => withMessages(['table'], import('./GameSheet.tsx')));
  if (!part) return null;
  return typeof what === 'string' ? (
    <part.SentRules text={what} {...actions} />
  ) : (
    <part.FamilySheet family={what} {...actions} />
  );
}

interface DeviceSheetProps {
  /** The secret of a link that brings tables. Without one, the sheet manages those that are here. */
  readonly secret: string | undefined;
  readonly onClose: () => void;
}

function DeviceSheet({ secret, onClose }: DeviceSheetProps) {
  const part = usePart('devices', () =>
    withMessages(['table', 'sheets', 'devices'], import('../../features/devices/sheets.ts')),
  );
  if (!part) return null;
  return secret === undefined ? (
    <part.ManageSheet onClose={onClose} />
  ) : (
    <part.ReceiveSheet secret={secret} onClose={onClose} />
  );
}

export function Home({ rules, tables }: Omit<Extract<Route, { page: 'home' }>, 'page'>) {
  const words = spoken('home');
  const [sheet, setSheet] = useState<'manage' | 'receive' | undefined>(
    tables === undefined ? undefined : 'receive',
  );
  const [guarded, setGuarded] = useState(false);
  const [opened, setOpened] = useState<OpenedProps['what'] | undefined>(rules);
  const [request, setRequest] = useState<TableRequest & { readonly asking: boolean }>();
  const { busy, refusal, run } = useAttempt();
  const isAsking = request && (request.asking || refusal);

  useEffect(() => {
    // If this fails, creating a table finds out all the same.
    describeServer(SITE).then(
      ({ password }) => setGuarded(password),
      () => {},
    );
  }, []);

  function start(wanted: TableRequest): void {
    if (busy) return;
    const name = ownName.value;
    const asking = guarded || !name;
    setRequest({ ...wanted, asking });
    if (!asking) void run(() => openTable(wanted, name));
  }

  return (
    <div data-screen="home">
      <Masthead />
      <main class="home">
        <OfflineNote />
        <div class="hero">
          <Fan />
          <div class="hero-words">
            <Heading>{words.headline}</Heading>
            <p>{words.tagline}</p>
          </div>
          <Inbox onManage={() => setSheet('manage')} />
          <Unfinished />
          <CodeBox />
        </div>
        {playsDaily() && <TodayCard />}
        <section aria-labelledby="games">
          <h2 id="games" class="spoken-only">
            {words.games}
          </h2>
          <ul class="plain-list tiles">
            {families.map((family) => (
              <Tile
                key={family.listings[0].id}
                family={family}
                pending={busy ? request : undefined}
                onStart={start}
                onOpen={() => setOpened(family)}
              />
            ))}
          </ul>
        </section>
        <Lessons />
        {!playsDaily() && <TodayCard />}
      </main>
      {opened !== undefined && <Opened what={opened} onStart={start} onClose={() => setOpened(undefined)} />}
      {sheet && (
        <DeviceSheet secret={sheet === 'receive' ? tables : undefined} onClose={() => setSheet(undefined)} />
      )}
      {isAsking && (
        <NewTable
          request={request}
          guarded={guarded}
          refusal={request.asking ? undefined : refusal}
          onClose={() => setRequest(undefined)}
        />
      )}
    </div>
  );
}
