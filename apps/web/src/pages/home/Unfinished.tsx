import { keepWanted } from '../../features/practice/begin.ts';
import { unfinishedPractice, type Unfinished as Match } from '../../features/practice/unfinished.ts';
import { listingOf } from '../../games/index.ts';
import { linkTo } from '../../shared/browser/navigation.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { ListingArt } from '../../shared/ui/ListingArt.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';

function Row({ match: { slot, game, kind, opponents } }: { readonly match: Match }) {
  const listing = listingOf(game);
  const link = linkTo({ page: 'practice', slot });
  function open(event: MouseEvent): void {
    keepWanted(slot, undefined);
    link.onClick(event);
  }
  return (
    <li>
      <a class="panel inbox-row" data-testid="unfinished" href={link.href} onClick={open}>
        {listing ? <ListingArt listing={listing} /> : <span class="listing-art" />}
        <span class="inbox-words">
          <strong>{listing?.words().name ?? game}</strong>
          <span class="muted">{spoken('home').against({ kind, names: opponents.map(isolate) })}</span>
        </span>
        <Icon name="forward" />
      </a>
    </li>
  );
}

/** The matches against bots that are under way on this device. */
export function Unfinished() {
  const matches = unfinishedPractice();
  if (matches.length === 0) return null;
  return (
    <section class="stack inbox unfinished" aria-labelledby="unfinished">
      <h2 id="unfinished">{spoken('home').carryOn}</h2>
      <ul class="plain-list stack">
        {matches.map((match) => (
          <Row key={match.slot} match={match} />
        ))}
      </ul>
    </section>
  );
}
