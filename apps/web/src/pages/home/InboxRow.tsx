import { showCode } from '@facedown/protocol';
import { Fragment } from 'preact';
import { listingOf } from '../../games/index.ts';
import { linkTo } from '../../shared/browser/navigation.ts';
import { chooseSeat } from '../../shared/stored/chosenSeat.ts';
import { isWaiting } from '../../shared/stored/inbox.ts';
import { placesAt, type News, type Place } from '../../shared/stored/places.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { ListingArt } from '../../shared/ui/ListingArt.tsx';
import { isolate, leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';

const MOST_UNREAD = 99;

/** Rounded down, so that nobody is promised time that they do not have. */
function timeLeft(endsAt: number): string {
  const words = spoken('home').left;
  const minutes = Math.floor((endsAt - Date.now()) / 60_000);
  if (minutes >= 48 * 60) return words.days({ count: Math.floor(minutes / (24 * 60)) });
  if (minutes >= 120) return words.hours({ count: Math.floor(minutes / 60) });
  if (minutes >= 1) return words.minutes({ count: minutes });
  return minutes === 0 ? words.moments : words.none;
}

function statusOf({ phase, yourTurn, awaited, endsAt, claimants, isClaiming }: News): string[] {
  const words = spoken('home');
  const claims =
    claimants.length > 0 && words.claimed({ names: claimants.map(isolate), count: claimants.length });
  const left = endsAt !== undefined && timeLeft(endsAt);
  const [first = ''] = awaited;
  const theirs = awaited.length > 0 && words.theirTurn({ name: isolate(first), more: awaited.length - 1 });
  if (yourTurn) return [words.yourTurn, left, claims].filter((part) => part !== false);
  if (claims || isClaiming) return [claims || words.claiming];
  return theirs ? [theirs, left].filter((part) => part !== false) : [words.phases[phase]];
}

export function InboxRow({ place }: { readonly place: Place }) {
  const words = spoken('home');
  const { code, token, company, hasEnded } = place;
  const news = hasEnded ? undefined : place.news;
  const title = place.news?.title;
  const listing = listingOf(place.game);
  const game = listing?.words().name;
  const link = linkTo({ page: 'table', code });
  const others = company.length > 0 ? company.map(isolate) : [words.alone];

  function open(event: MouseEvent): void {
    const isNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    // With two seats there, a tap on one person's list is too easily made by the other.
    if (!isNewTab && placesAt(code).length === 1) chooseSeat({ code, token, isAnswer: false });
    link.onClick(event);
  }

  return (
    <li>
      <a
        class="panel inbox-row"
        data-testid="recent-table"
        data-waiting={isWaiting(place) || undefined}
        data-ended={hasEnded || undefined}
        href={link.href}
        onClick={open}
      >
        {listing ? <ListingArt listing={listing} /> : <span class="listing-art" />}
        <span class="inbox-words">
          <strong dir="auto">{title || (game ?? words.table)}</strong>
          <span class="muted">{[(title && game) || leftToRight(showCode(code)), ...others].join(' · ')}</span>
          {(news || hasEnded) && (
            <span class="muted inbox-status" data-testid="inbox-status">
              {(news ? statusOf(news) : [words.ended]).map((part, index, all) => (
                <Fragment key={part}>
                  <span>{index < all.length - 1 ? `${part} ·` : part}</span>{' '}
                </Fragment>
              ))}
            </span>
          )}
        </span>
        {news?.unread ? (
          <span
            class="inbox-count"
            data-testid="inbox-unread"
            role="img"
            aria-label={words.unread({ count: news.unread })}
          >
            <Icon name="chat" />
            {news.unread > MOST_UNREAD ? leftToRight(`${MOST_UNREAD}+`) : news.unread}
          </span>
        ) : (
          <Icon name="forward" />
        )}
      </a>
    </li>
  );
}
