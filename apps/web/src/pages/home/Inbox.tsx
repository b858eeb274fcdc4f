import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { SITE } from '../../shared/browser/navigation.ts';
import { isWaiting, refreshPlaces, tablesOf } from '../../shared/stored/inbox.ts';
import { people, settlePerson } from '../../shared/stored/people.ts';
import { currentPerson, switchPerson } from '../../shared/stored/person.ts';
import { places, placesRevision } from '../../shared/stored/places.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import './inbox.css';
import { InboxRow } from './InboxRow.tsx';

/** Before the list folds. A table that waits for you is never folded away. */
const SHOWN = 3;
const REFRESH_MS = 15_000;

/** Asks for news while the page is visible. Returns whether the last request failed. */
function useRefresh(): boolean {
  const [{ isStale }, setOutcome] = useState({ isStale: false });
  useEffect(() => {
    const stopping = new AbortController();
    const { signal } = stopping;
    let isAsking = false;
    let hasAskedAll = false;
    async function refresh(): Promise<void> {
      if (document.hidden || isAsking) return;
      isAsking = true;
      const wanted = places().filter(({ isPutAway, hasEnded }) => !hasAskedAll || !(isPutAway || hasEnded));
      const isFresh = await refreshPlaces(SITE, wanted, signal).then(
        () => true,
        () => false,
      );
      hasAskedAll ||= isFresh;
      isAsking = false;
      // A new object each time, so that the times left are drawn again.
      setOutcome({ isStale: !isFresh });
    }
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh, { signal });
    addEventListener('online', refresh, { signal });
    addEventListener('storage', ({ key }) => key === 'facedown.places' && placesRevision.value++, { signal });
    return () => {
      clearInterval(timer);
      stopping.abort();
    };
  }, []);
  return isStale;
}

/** The tables of whoever is using this browser. It draws what is stored, and then what the server says. */
export function Inbox({ onManage }: { readonly onManage: () => void }) {
  const words = spoken('home');
  const [isUnfolded, setUnfolded] = useState(false);
  const isStale = useRefresh();
  useLayoutEffect(settlePerson, []);
  void placesRevision.value;
  const [all, everybody] = [places(), people()];
  const own = tablesOf(currentPerson.value, all);
  if (own.length === 0 && everybody.length < 2) return null;
  const tables = own.filter(({ isPutAway }) => !isPutAway);
  const shown = Math.max(SHOWN, tables.filter(isWaiting).length);
  return (
    <section class="stack inbox" aria-labelledby="inbox">
      <header>
        <h2 id="inbox">{words.recent}</h2>
        <button
          type="button"
          class="button quiet"
          data-testid="manage"
          aria-haspopup="dialog"
          onClick={onManage}
        >
          {words.manage}
        </button>
      </header>
      {everybody.length > 1 && (
        <div class="buttons chips" role="group" aria-label={words.whose}>
          {everybody.map(({ id, name }) => {
            const count = tablesOf(id, all).filter(isWaiting).length;
            return (
              <button
                key={id}
                type="button"
                class="button"
                data-testid="person"
                aria-pressed={id === currentPerson.value}
                onClick={() => switchPerson(id)}
              >
                <bdi>{name || words.stranger}</bdi>
                {count > 0 && (
                  <span class="inbox-count" role="img" aria-label={words.waitingCount({ count })}>
                    {count}
                  </span>
                )}
              </button>
            );
          })}
        </div>
      )}
      {tables.length === 0 ? (
        <p class="muted">{own.length > 0 ? words.allPutAway : words.noTables}</p>
      ) : (
        <ul class="plain-list stack">
          {tables.slice(0, isUnfolded ? undefined : shown).map((place) => (
            <InboxRow key={place.code} place={place} />
          ))}
        </ul>
      )}
      {tables.length > shown && (
        <button
          type="button"
          class="button quiet"
          data-testid="unfold"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? words.fewer : words.all({ count: tables.length })}
          <Icon name={isUnfolded ? 'up' : 'down'} />
        </button>
      )}
      {isStale && tables.length > 0 && (
        <p class="muted" role="status" data-testid="inbox-stale">
          {words.stale}
        </p>
      )}
    </section>
  );
}
