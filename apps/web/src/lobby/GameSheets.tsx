import { CoverArt } from '../app/CoverArt.tsx';
import { games } from '../app/rules.ts';
import type { Front } from '../board/front.ts';
import { HowToPlay } from '../board/HowToPlay.tsx';
import { BOARD_WORDS } from '../board/words.ts';
import { covers } from '../games/index.ts';
import { Icon } from '../parts/Icon.tsx';
import type { InRoom } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { spoken } from '../words/locale.ts';
import { LOBBY_WORDS } from './words.ts';

export function HelpSheet({ room, front }: InRoom & { readonly front: Front }) {
  return (
    <RoomSheet room={room} name="how-to-play" title={spoken(BOARD_WORDS).howToPlay}>
      <HowToPlay front={front} />
    </RoomSheet>
  );
}

/** After a match, choosing also takes everybody back to the lobby. */
export function GamePicker({ room }: InRoom) {
  const words = spoken(LOBBY_WORDS);
  const choose = (game: string) => (room.hide(), void room.send({ type: 'chooseGame', game }));
  return (
    <RoomSheet room={room} name="games" title={words.chooseGame}>
      <div class="lines">
        {covers.map((cover) => {
          const seats = games.entries.find(({ id }) => id === cover.id)?.seats;
          const current = cover.id === room.now.table.game;
          return (
            <button
              key={cover.id}
              type="button"
              class="button item game-line"
              data-testid={`choose-${cover.id}`}
              aria-current={current}
              onClick={() => choose(cover.id)}
            >
              <CoverArt cover={cover} />
              <span class="caption">
                <strong>{spoken(cover.words).name}</strong>
                <span class="muted">{seats && words.seats(seats.min, seats.max)}</span>
              </span>
              {current && <Icon name="check" />}
            </button>
          );
        })}
      </div>
    </RoomSheet>
  );
}
