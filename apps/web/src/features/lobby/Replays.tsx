import { SITE } from '../../shared/browser/navigation.ts';
import { addressOf } from '../../shared/browser/route.ts';
import { listingOf } from '../../games/index.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import type { InRoom } from '../room/room.ts';
import { spoken } from '../../shared/words/locale.ts';

/** Each opens in a tab of its own, so that nobody leaves the table to look. */
export function Replays({ room }: InRoom) {
  return (
    <div class="lines">
      {room.now.replays.toReversed().map(({ id, game, match }) => {
        const listing = listingOf(game);
        return (
          <a
            key={id}
            class="button item"
            data-testid="earlier-replay"
            target="_blank"
            href={addressOf({ page: 'replay', id }, SITE)}
          >
            <Icon name="play" />
            {spoken('lobby').replayOf({ match, game: listing ? listing.words().name : game })}
          </a>
        );
      })}
    </div>
  );
}
