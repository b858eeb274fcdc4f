import { useLayoutEffect } from 'preact/hooks';
import type { GameUi } from '../../board/gameUi.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { occupantsAt } from '../play/occupants.ts';
import type { InRoom } from '../room/room.ts';
import { Chat } from './Conversation.tsx';
import { focusDockedChat, wantsSide } from './docking.ts';
import { RunningScores } from './RunningScores.tsx';
import './side.css';

function DockedChat({ room }: InRoom) {
  useLayoutEffect(() => {
    room.chatDocked.value = true;
    // Someone who was chatting in the lobby carries on here.
    if (room.chatOpen.peek()) {
      room.hide();
      setTimeout(focusDockedChat);
    }
    return () => void (room.chatDocked.value = false);
  }, [room]);
  return (
    <section class="side-chat" data-testid="docked-chat">
      <h2>{spoken('chatSheet').chat}</h2>
      <Chat room={room} />
    </section>
  );
}

/** The running scores and the chat, beside the table on a wide screen. */
export function SidePanel({ room, ui }: InRoom & { readonly ui: GameUi | undefined }) {
  const { hide } = spoken('chatSheet');
  const { frame, table, seat } = room.now;
  const live = frame && ui && { game: room.now.game, ui, frame, occupants: occupantsAt(room) };
  const scored = room.followsReplay ? room.replayed.value : live;
  return (
    <>
      <button
        type="button"
        class="button quiet round side-hide"
        data-testid="hide-side"
        aria-label={hide}
        title={hide}
        onClick={() => (wantsSide.value = false)}
      >
        <Icon name="close" />
      </button>
      <section class="side-scores">
        <h2>{spoken('board').scores}</h2>
        {scored && <RunningScores {...scored} own={room.showsOwnMatch ? seat : undefined} />}
      </section>
      {(room.me || table.settings.spectatorChat) && <DockedChat room={room} />}
    </>
  );
}
