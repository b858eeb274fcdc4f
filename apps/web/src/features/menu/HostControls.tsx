import type { Command } from '@facedown/client';
import { Button } from '../../shared/ui/controls.tsx';
import type { InRoom } from '../room/room.ts';
import { confirmThen, type Question } from '../room/RoomSheet.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';

/** What keeps a match moving, or ends it. */
export function HostControls({ room }: InRoom) {
  const words = spoken('menu');
  const { paused } = room.now.table;
  const now = (command: Command) => () => room.hideAndSend(command);
  const ask = (question: Question, command: Command) => () =>
    confirmThen(room, question, () => room.send(command));
  return (
    <>
      <h3 class="group">{words.host}</h3>
      <div class="lines">
        <Button
          id="pause"
          icon={paused ? 'play' : 'pause'}
          look="item"
          onClick={now({ type: 'pause', paused: !paused })}
        >
          {paused ? words.resume : words.pause}
        </Button>
        {!paused &&
          (room.between ? (
            <Button id="menu-move-on" icon="forward" look="item" onClick={now({ type: 'moveOn' })}>
              {spoken('play').moveOn}
            </Button>
          ) : (
            room.awaited.map(({ seat, member }) => (
              <Button
                key={seat}
                id="play-for"
                icon="bot"
                look="item"
                onClick={now({ type: 'playFor', seat })}
              >
                {words.playFor({ name: isolate(member.name) })}
              </Button>
            ))
          ))}
        {room.roundsToCome && (
          <Button
            id="last-round"
            icon="flag"
            look="item"
            onClick={ask(words.finishing, { type: 'lastRound' })}
          >
            {words.lastRound}
          </Button>
        )}
        <Button id="stop" icon="close" look="item grave" onClick={ask(words.stopping, { type: 'stop' })}>
          {words.stop}
        </Button>
      </div>
    </>
  );
}
