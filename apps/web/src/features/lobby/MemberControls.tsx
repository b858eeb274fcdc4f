import type { MemberView } from '@facedown/client';
import { LEVELS } from '@facedown/engine';
import { useLayoutEffect } from 'preact/hooks';
import { NameForm } from '../../shared/ui/NameForm.tsx';
import { refusalLine } from '../../shared/words/refusals.ts';
import { Button, Choice, Switch } from '../../shared/ui/controls.tsx';
import type { InRoom, Room } from '../room/room.ts';
import { confirmThen, RoomSheet } from '../room/RoomSheet.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { HandOver } from './HandOver.tsx';

export function RenameSheet({ room }: InRoom) {
  const words = spoken('member');
  const rename = (name: string) => room.remote.command({ type: 'rename', name }).then(() => room.hide());
  return (
    <RoomSheet room={room} name="rename" title={words.rename}>
      <NameForm action={words.save} initial={room.me?.name} onName={rename} />
    </RoomSheet>
  );
}

function offerHosting(room: Room, { id, name }: MemberView): void {
  const { title, text, yes } = spoken('member').makingHost;
  const question = { title: title({ name: isolate(name) }), text, yes };
  confirmThen(room, question, () => room.send({ type: 'makeHost', member: id }));
}

export function MemberControls({ room, id }: InRoom & { readonly id: number }) {
  const words = spoken('member');
  const member = room.members.find((each) => each.id === id);
  useLayoutEffect(() => void (member || room.hide()), [member]);
  if (!member) return null;
  const { hosting, ignored } = room;
  const own = id === room.now.member;
  const other = !own && !member.bot;
  const { phase, table } = room.now;
  // A stand-in has the controls, but not over the host.
  const governs = hosting && (own || id !== table.owner);
  const isBotInPlay = !!member.bot && phase === 'playing' && table.seats.includes(id);

  function remove(): void {
    const send = () => room.send({ type: 'remove', member: id });
    const title = words.removing.title({ name: isolate(member?.name ?? '') });
    if (member?.bot) void send();
    else confirmThen(room, { ...words.removing, title }, send);
  }

  return (
    <RoomSheet room={room} name="member" title={isolate(member.name)}>
      <div class="lines">
        {own && (
          <Button
            id="rename"
            icon="person"
            look="item"
            onClick={() => room.show(<RenameSheet room={room} />)}
          >
            {words.rename}
          </Button>
        )}
        {member.bot && (
          <Choice
            id="bot-level"
            label={words.level}
            value={member.bot}
            values={LEVELS}
            word={(level) => spoken('members').levels[level]}
            onChange={hosting ? (level) => room.send({ type: 'setLevel', member: id, level }) : undefined}
          />
        )}
        {(own || hosting) && (
          <Switch
            id="sit-out"
            label={words.sitOut}
            value={member.sitsOut}
            onChange={(out) => room.send({ type: 'sitOut', member: id, out })}
          />
        )}
        {other && (
          <Switch
            id="mute-for-me"
            label={words.ignore}
            help={words.ignoreHelp}
            value={ignored.value.includes(id)}
            onChange={(on) =>
              (ignored.value = on ? [...ignored.value, id] : ignored.value.filter((each) => each !== id))
            }
          />
        )}
        {governs && (other || member.muted) && (
          <Switch
            id="mute-for-all"
            label={words.mute}
            value={member.muted}
            onChange={(muted) => room.send({ type: 'mute', member: id, muted })}
          />
        )}
        {other && room.now.member === table.owner && (!member.away || room.relaxed) && (
          <Button id="make-host" icon="crown" look="item" onClick={() => offerHosting(room, member)}>
            {words.makeHost}
          </Button>
        )}
        {other && <HandOver room={room} member={member} />}
        {governs && isBotInPlay && <p class="muted setting">{refusalLine({ code: 'bot-in-play' })}</p>}
        {!own && governs && !isBotInPlay && (
          <Button id="remove" icon="leave" look="item grave" onClick={remove}>
            {words.remove}
          </Button>
        )}
      </div>
    </RoomSheet>
  );
}
