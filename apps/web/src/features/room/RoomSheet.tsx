import type { ComponentChildren } from 'preact';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { spoken } from '../../shared/words/locale.ts';
import type { InRoom } from './room.ts';
import { Toasts } from './Toasts.tsx';

interface Props extends InRoom {
  readonly name: string;
  readonly title: string;
  readonly children: ComponentChildren;
}

/** A sheet for `room.show`. It carries the toasts, since all that is outside a modal is dimmed and silent. */
export function RoomSheet({ room, name, title, children }: Props) {
  return (
    <Sheet name={name} title={title} onClose={() => room.hide()}>
      {children}
      <Toasts room={room} />
    </Sheet>
  );
}

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
}

/** Asks before something that cannot be taken back. */
export function confirmThen(room: InRoom['room'], { title, text, yes }: Question, act: () => unknown): void {
  function agree(): void {
    room.hide();
    act();
  }

  room.show(
    <RoomSheet key="confirm" room={room} name="are-you-sure" title={title}>
      <p>{text}</p>
      <div class="buttons">
        <button type="button" class="button" data-testid="confirm-no" onClick={() => room.hide()}>
          {spoken('board').cancel}
        </button>
        <button type="button" class="button danger" data-testid="confirm-yes" onClick={agree}>
          {yes}
        </button>
      </div>
    </RoomSheet>,
  );
}
