import { ListingArt } from '../../shared/ui/ListingArt.tsx';
import { seatsOf } from '../../shared/rules.ts';
import type { GameUi } from '../../board/gameUi.ts';
import { HowToPlay } from '../../board/panels/HowToPlay.tsx';
import { listings } from '../../games/index.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import type { InRoom } from '../room/room.ts';
import { rulesAt } from '../rules/choices.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { spoken } from '../../shared/words/locale.ts';

export function HelpSheet({ room, ui }: InRoom & { readonly ui: GameUi }) {
  return (
    <RoomSheet room={room} name="how-to-play" title={spoken('board').howToPlay}>
      <HowToPlay rules={rulesAt(room, ui)} />
    </RoomSheet>
  );
}

/** After a match, choosing also takes everybody back to the lobby. */
export function GamePicker({ room }: InRoom) {
  const words = spoken('lobby');
  const choose = (game: string) => room.hideAndSend({ type: 'chooseGame', game });
  return (
    <RoomSheet room={room} name="games" title={words.chooseGame}>
      <div class="lines">
        {listings.map((listing) => {
          const current = listing.id === room.now.table.game;
          return (
            <button
              key={listing.id}
              type="button"
              class="button item game-line"
              data-testid={`choose-${listing.id}`}
              aria-current={current}
              onClick={() => choose(listing.id)}
            >
              <ListingArt listing={listing} />
              <span class="caption">
                <strong>{listing.words().name}</strong>
                <span class="muted">{words.seats(seatsOf(listing.id))}</span>
              </span>
              {current && <Icon name="check" />}
            </button>
          );
        })}
      </div>
    </RoomSheet>
  );
}
