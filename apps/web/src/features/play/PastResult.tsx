import type { PastMatch } from '@facedown/client';
import { gameName } from '../../games/index.ts';
import { SITE } from '../../shared/browser/navigation.ts';
import { addressOf } from '../../shared/browser/route.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { isolate, leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';

type Player = PastMatch['players'][number];

/** Winners first, and then whoever came nearest to them, whether the game is won high or low. */
function ranked(players: readonly Player[]): Player[] {
  const best = players.find(({ won }) => won)?.score ?? 0;
  const distance = ({ score, won }: Player): number => (won ? -1 : Math.abs((score ?? 0) - best));
  return players.toSorted((a, b) => distance(a) - distance(b));
}

/** How a match that has left the table ended. */
export function PastResult({
  past,
  ownName,
}: {
  readonly past: PastMatch;
  readonly ownName: string | undefined;
}) {
  const words = spoken('missed');
  const game = gameName(past.game);
  const isOwn = ({ name, bot }: Player): boolean => !bot && name === ownName;
  const winners = past.players.filter(({ won }) => won);
  const names = winners.map(({ name }) => isolate(name));
  const outcome =
    winners.length === 1 && winners.some(isOwn) ? words.youWon : words.won({ count: names.length, names });
  return (
    <section class="past-result" data-testid="past-result">
      <header>
        <div>
          <p class="muted">{game}</p>
          <h3>{past.stopped ? words.stopped : outcome}</h3>
        </div>
        <a class="button quiet" target="_blank" href={addressOf({ page: 'replay', id: past.id }, SITE)}>
          <Icon name="play" />
          {spoken('play').replay}
        </a>
      </header>
      {!past.stopped && (
        <ol class="tallies" aria-label={spoken('board').scores}>
          {ranked(past.players).map((player, place) => (
            <li key={place} class={isOwn(player) ? 'own' : undefined}>
              <bdi>{player.name}</bdi>
              {player.won && <Icon name="crown" />}
              <strong>{leftToRight(player.score ?? '')}</strong>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
