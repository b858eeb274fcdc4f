import { gameName, listingOf } from '../../games/index.ts';
import { SITE } from '../../shared/browser/navigation.ts';
import { addressOf } from '../../shared/browser/route.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { ListingArt } from '../../shared/ui/ListingArt.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { compareResults } from './figures.ts';
import { day, figure } from './formats.ts';
import type { LeagueMatch } from './matches.ts';
import { Face, useFirst } from './parts.tsx';

export function replayAddress(id: string): string {
  return addressOf({ page: 'replay', id }, SITE);
}

function Results({ match }: { readonly match: LeagueMatch }) {
  const words = spoken('league');
  const seated = match.players.map((player, seat) => ({ player, seat, side: match.rules.sides?.[seat] }));
  seated.sort((a, b) => compareResults(match, a.player, b.player) || (a.side ?? 0) - (b.side ?? 0));
  return (
    <ul class="plain-list">
      {seated.map(({ player, seat, side }) => {
        const notes = [
          side !== undefined && spoken('members').side({ number: side + 1 }),
          player.playedAs !== player.name && words.playedAs({ name: isolate(player.playedAs) }),
        ].filter(Boolean);
        return (
          <li key={seat} class="league-result" data-testid="result" data-won={player.won || undefined}>
            <Face who={player} size={24} />
            <span>
              <bdi>{player.name}</bdi> <span class="muted">{notes.join(' · ')}</span>
            </span>
            {player.won && (
              <span role="img" aria-label={words.winner}>
                <Icon name="trophy" />
              </span>
            )}
            {player.score !== null && <strong>{figure(player.score)}</strong>}
          </li>
        );
      })}
    </ul>
  );
}

function Match({ match }: { readonly match: LeagueMatch }) {
  const words = spoken('league');
  const listing = listingOf(match.game);
  return (
    <li class="league-card" data-testid="past-match">
      <div class="league-match-head">
        {listing && <ListingArt listing={listing} />}
        <div class="caption">
          <h3>{gameName(match.game)}</h3>
          <span class="muted">{day(match.endedAt)}</span>
        </div>
        {/* It opens in a tab of its own, so that nobody leaves the table to look. */}
        <a
          class="button round"
          data-testid="earlier-replay"
          target="_blank"
          href={replayAddress(match.id)}
          aria-label={words.replay({ number: match.match })}
          title={words.replay({ number: match.match })}
        >
          <Icon name="play" />
        </a>
      </div>
      <p class="muted">{[words.match({ number: match.match }), ...match.rules.phrases].join(' · ')}</p>
      {match.stopped && <p>{words.stopped}</p>}
      <Results match={match} />
    </li>
  );
}

export function History({ matches }: { readonly matches: readonly LeagueMatch[] }) {
  const [shown, more] = useFirst('matches', matches, 10);
  return (
    <>
      <ol class="plain-list league-matches">
        {shown.map((match) => (
          <Match key={match.id} match={match} />
        ))}
      </ol>
      {more}
    </>
  );
}
