import { SITE } from '../app/navigation.ts';
import { addressOf } from '../app/route.ts';
import { coverOf } from '../games/index.ts';
import { Icon } from '../parts/Icon.tsx';
import type { InRoom } from '../room/room.ts';
import { spoken } from '../words/locale.ts';
import { LOBBY_WORDS } from './words.ts';

/** Each opens in a tab of its own, so that nobody leaves the table to look. */
export function Replays({ room }: InRoom) {
  return (
    <div class="lines">
      {room.now.replays.toReversed().map(({ id, game, match }) => {
        const cover = coverOf(game);
        return (
          <a
            key={id}
            class="button item"
            data-testid="earlier-replay"
            target="_blank"
            href={addressOf({ page: 'replay', id }, SITE)}
          >
            <Icon name="play" />
            {spoken(LOBBY_WORDS).replayOf(match, cover ? spoken(cover.words).name : game)}
          </a>
        );
      })}
    </div>
  );
}
