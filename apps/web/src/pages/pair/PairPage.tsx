import { pairScreen } from '@facedown/client/routes';
import { readScreenCode, showCode, showScreenCode } from '@facedown/protocol';
import { useEffect, useState } from 'preact/hooks';
import '../../features/pairing/pairing.css';
import { PairingFault } from '../../features/pairing/PairingFault.tsx';
import { listingOf } from '../../games/index.ts';
import { HOME, linkTo, SITE } from '../../shared/browser/navigation.ts';
import { refreshPlaces } from '../../shared/stored/inbox.ts';
import { places, placesRevision, type Place } from '../../shared/stored/places.ts';
import { useAttempt } from '../../shared/ui/attempt.ts';
import '../../shared/ui/controls.css';
import { Icon } from '../../shared/ui/Icon.tsx';
import { ListingArt } from '../../shared/ui/ListingArt.tsx';
import { ErrorPage, MessagePage } from '../../shared/ui/MessagePage.tsx';
import { isolate, leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { currentPerson } from '../../shared/stored/person.ts';

/** Each once, and the one last used first, since that is nearly always the one that is meant. */
function ownTables(): Place[] {
  void placesRevision.value;
  const seen = new Set<string>();
  return places()
    .filter(({ person, hasEnded, isPutAway }) => person === currentPerson.value && !hasEnded && !isPutAway)
    .filter(({ code }) => !seen.has(code) && seen.add(code));
}

function TableButton({ place, onClick }: { readonly place: Place; readonly onClick: () => void }) {
  const listing = listingOf(place.game);
  const code = leftToRight(showCode(place.code));
  return (
    <button type="button" class="button pair-table" data-testid="pair-table" onClick={onClick}>
      {listing && <ListingArt listing={listing} />}
      <span class="caption">
        <bdi>{place.news?.title || (listing?.words().name ?? code)}</bdi>
        <span class="muted">{[code, ...place.company.map(isolate)].join(' · ')}</span>
      </span>
      <Icon name="forward" />
    </button>
  );
}

/** Where a television's QR code leads. Opening it gives nothing away: a table has to be chosen. */
export function PairPage({ typed }: { readonly typed: string }) {
  const words = spoken('pairing');
  const [paired, setPaired] = useState<Place>();
  const { refusal, run } = useAttempt();
  // Without an answer, the tables are offered as they were last seen.
  useEffect(() => void refreshPlaces(SITE, ownTables()).catch(() => {}), []);

  const screen = readScreenCode(typed);
  if (!screen) return <ErrorPage code="not-found" />;
  if (paired) {
    return (
      <MessagePage key="paired" name="paired" title={words.paired}>
        <p>{words.sent}</p>
        <a
          class="button primary wide"
          data-testid="to-table"
          {...linkTo({ page: 'table', code: paired.code })}
        >
          {words.toTable}
        </a>
      </MessagePage>
    );
  }
  const tables = ownTables();
  const code = leftToRight(showScreenCode(screen).replace(' ', '\u00a0'));
  const pair = (place: Place) =>
    run(() =>
      pairScreen(SITE, screen, { code: place.code, token: place.token }).then(() => setPaired(place)),
    );
  return (
    <MessagePage name="pair" title={tables.length > 0 ? words.which : words.none}>
      <p>{tables.length > 0 ? words.whichHelp({ code }) : words.noneHelp({ code })}</p>
      {refusal && <PairingFault refusal={refusal} />}
      {tables.map((place) => (
        <TableButton key={place.code} place={place} onClick={() => void pair(place)} />
      ))}
      <a class="button quiet" {...linkTo(HOME)}>
        {spoken('app').home}
      </a>
    </MessagePage>
  );
}
