import { showCode } from '@facedown/protocol';
import { ListingArt } from '../../shared/ui/ListingArt.tsx';
import { linkTo } from '../../shared/browser/navigation.ts';
import { places } from '../../shared/stored/places.ts';
import { listingOf } from '../../games/index.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { isolate, leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';

const SHOWN = 3;

export function Recent() {
  const words = spoken('home');
  const latest = places()
    .filter(({ code }, index, all) => all.findIndex((place) => place.code === code) === index)
    .slice(0, SHOWN);
  if (latest.length === 0) return null;
  return (
    <section class="stack recents" aria-labelledby="recent">
      <h2 id="recent">{words.recent}</h2>
      <ul class="plain-list stack">
        {latest.map(({ code, game, company }) => {
          const listing = listingOf(game);
          return (
            <li key={code}>
              <a class="panel recent" data-testid="recent-table" {...linkTo({ page: 'table', code })}>
                {listing && <ListingArt listing={listing} />}
                <span>
                  <strong>{listing && listing.words().name}</strong>
                  <span class="muted">
                    {[leftToRight(showCode(code)), ...company.map(isolate)].join(' · ')}
                    {company.length === 0 && ` · ${words.alone}`}
                  </span>
                </span>
                <Icon name="forward" />
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
