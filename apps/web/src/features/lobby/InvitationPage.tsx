import type { Invitation } from '@facedown/client/routes';
import { showCode } from '@facedown/protocol';
import type { ComponentChildren } from 'preact';
import { listingOf } from '../../games/index.ts';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { Fan } from '../../shared/ui/Fan.tsx';
import { Heading } from '../../shared/ui/Heading.tsx';
import { ListingArt } from '../../shared/ui/ListingArt.tsx';
import { Masthead } from '../../shared/ui/Masthead.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import './invitation-page.css';

/** More would push the name's field off a small phone. */
const MOST_SHOWN = 5;

function Company({ company }: Pick<Invitation, 'company'>) {
  const words = spoken('join');
  const people = company.toSorted((a, b) => Number(a.isBot) - Number(b.isBot));
  const shown = people.length > MOST_SHOWN ? people.slice(0, MOST_SHOWN - 1) : people;
  const others = people.slice(shown.length).map(({ name }) => isolate(name));
  return (
    <ul class="plain-list company" aria-label={words.company} data-testid="company">
      {shown.map(({ id, name, isBot }) => (
        <li key={id}>
          <Avatar look={id} bot={isBot} size={40} />
          <bdi>{name}</bdi>
        </li>
      ))}
      {others.length > 0 && (
        <li title={words.others({ names: others })}>
          <strong dir="ltr">+{others.length}</strong>
          {words.more}
        </li>
      )}
    </ul>
  );
}

interface Props {
  readonly code: string;
  /** The server may not have given it. */
  readonly facts: Invitation | undefined;
  /** Why this browser no longer has the place that it had here. */
  readonly lost: ComponentChildren;
  /** The form that takes a place. */
  readonly children: ComponentChildren;
}

/** Who invites you to what, and who is there. */
export function InvitationPage({ code, facts, lost, children }: Props) {
  const words = spoken('join');
  const listing = facts && listingOf(facts.game);
  const game = listing?.words();
  const invited =
    facts?.host && game ? words.invitedBy({ host: isolate(facts.host), game: game.name }) : words.invited;
  return (
    <div class="invitation" data-screen="join">
      <Masthead />
      <main>
        <div class="invitation-card">
          {listing ? <ListingArt listing={listing} /> : <Fan />}
          <p class="muted">
            {facts?.title ? <bdi data-testid="invited-to">{facts.title}</bdi> : words.table}{' '}
            <bdi dir="ltr">{showCode(code)}</bdi>
          </p>
          <Heading title={lost ? words.again : invited} />
          {lost || (game && <p class="invitation-about">{game.sentence}</p>)}
          {!!facts?.company.length && <Company company={facts.company} />}
        </div>
        <div class="stack">
          {children}
          {facts?.isPlaying && (
            <p class="muted" data-testid="under-way">
              {words.underWay}
            </p>
          )}
        </div>
      </main>
    </div>
  );
}
