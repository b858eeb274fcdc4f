import { commitTo, NOBODY, READY, Refusal, type Level, type Seat } from '@facedown/engine';
import { chooseGame, closeMatch, openLobby, openMatch } from './evening.ts';
import { LiveMatch } from './live-match.ts';
import { addBot, amend, dismiss, handOver, rename, replaceBot } from './members.ts';
import { gameNamed, memberNumbered, passOf, type Member, type Settings } from './state.ts';
import type { Table } from './table.ts';
import { named, type Reaction } from './talk.ts';

/** What any member may ask. Where it names another member, only the host may. */
type MemberCommand =
  | { readonly type: 'contribute'; readonly commitment: string; readonly randomness: string }
  | { readonly type: 'rename'; readonly name: string }
  | { readonly type: 'say'; readonly text: string }
  | { readonly type: 'react'; readonly reaction: Reaction }
  | { readonly type: 'nudge' }
  | { readonly type: 'takeSeat'; readonly seat: Seat }
  | { readonly type: 'moveSeat' }
  | { readonly type: 'sitOut'; readonly member: number; readonly out: boolean }
  | { readonly type: 'remove'; readonly member: number };

type HostCommand =
  | { readonly type: 'addBot'; readonly level: Level }
  | { readonly type: 'setLevel'; readonly member: number; readonly level: Level }
  | { readonly type: 'chooseGame'; readonly game: string; readonly options?: object }
  | { readonly type: 'configure'; readonly settings: Partial<Settings> }
  | { readonly type: 'start' }
  | { readonly type: 'pause'; readonly paused: boolean }
  | { readonly type: 'playFor'; readonly seat: Seat }
  | { readonly type: 'moveOn' }
  | { readonly type: 'lastRound' }
  | { readonly type: 'stop' }
  | { readonly type: 'handOver'; readonly member: number; readonly to: number }
  | { readonly type: 'mute'; readonly member: number; readonly muted: boolean }
  | { readonly type: 'renewWatchLink' };

/** Everything that a member can ask of a table, but for a move. */
export type Command = MemberCommand | HostCommand;

/** Carries out a command, or throws a `Refusal`. Only `moveSeat` has an answer: the token for the other device. */
export function perform(table: Table, pass: string, command: Command): Promise<string | void> {
  return table.inQueue(async () => {
    const member = table.holder(pass);
    if (!member) throw new Refusal('seat-lost');
    return asMember(table, member, command);
  });
}

function requireHost(table: Table, { id }: Member): void {
  if (table.attendance.actingHost(table.state) !== id) throw new Refusal('host-only');
}

async function asMember(table: Table, me: Member, command: Command): Promise<string | void> {
  const { state, talk } = table;
  if ('member' in command && command.member !== me.id) requireHost(table, me);
  switch (command.type) {
    case 'contribute':
      if (command.commitment !== commitTo(state.seed)) throw new Refusal('stale');
      return void table.contributions.set(me.id, command.randomness);
    case 'rename':
      return table.commit(rename(state, me.id, command.name));
    case 'say':
      return table.announce(talk.say(me, command.text));
    case 'react':
      return table.announce(talk.react(me, command.reaction));
    case 'nudge': {
      const awaited = table.inPlay().position.waiting.map((seat) => table.seated(seat));
      const people = awaited.filter(({ id, bot }) => !bot && id !== me.id).map(({ id }) => id);
      if (people.length === 0) throw new Refusal('not-awaited');
      return table.announce(talk.nudge(me, people));
    }
    case 'takeSeat': {
      if (!table.inPlay().between) throw new Refusal('mid-round');
      const seated = replaceBot(state, me.id, command.seat);
      const bot = table.seated(command.seat);
      await table.commit(seated);
      return table.announce({ kind: 'tookSeat', by: named(me), member: named(bot) });
    }
    case 'moveSeat': {
      const token = table.world.secret('key');
      await table.commit(amend(state, me.id, { nextPass: passOf(token) }));
      return token;
    }
    case 'sitOut':
      return table.commit(amend(state, command.member, { sitsOut: command.out }));
    case 'remove':
      return remove(table, me, memberNumbered(state, command.member));
    default:
      requireHost(table, me);
      return asHost(table, me, command);
  }
}

async function remove(table: Table, me: Member, member: Member): Promise<void> {
  const { state, attendance } = table;
  await table.commit(dismiss(state, member.id, member === me ? (attendance.deputy(state) ?? NOBODY) : me.id));
  if (member === me) table.announce({ kind: 'left', by: named(me) });
  else if (!member.bot) table.announce({ kind: 'removed', by: named(me), member: named(member) });
}

async function asHost(table: Table, host: Member, command: HostCommand): Promise<void> {
  const { state, world } = table;
  const by = named(host);
  switch (command.type) {
    case 'addBot':
      return table.commit(addBot(state, command.level));
    case 'setLevel':
      if (!memberNumbered(state, command.member).bot) throw new Refusal('not-a-bot');
      return table.commit(amend(state, command.member, { bot: command.level }));
    case 'chooseGame':
      return table.commit(chooseGame(state, gameNamed(world.games, command.game), command.options));
    case 'configure':
      if (!state.settings.spectatorChat) table.talk.openToSpectators();
      return table.commit({ ...state, settings: { ...state.settings, ...command.settings } });
    case 'start': {
      const [game, id] = [gameNamed(world.games, state.game), world.secret('key')];
      const opened = openMatch(state, game, id, table.contributions);
      return table.commit(opened.state, { start: new LiveMatch(id, game, opened.header, []) });
    }
    case 'pause':
      table.inPlay();
      return table.commit({ ...state, paused: command.paused });
    case 'playFor':
      if (!table.inPlay().position.waiting.includes(command.seat)) throw new Refusal('not-awaited');
      if (table.seated(command.seat).bot) throw new Refusal('not-a-person');
      table.autopilot?.standIn(command.seat, 'bot');
      table.refresh();
      return table.announce({ kind: 'playedFor', by, member: named(table.seated(command.seat)) });
    case 'moveOn': {
      const { between, position } = table.inPlay();
      if (!between) throw new Refusal('mid-round');
      for (const seat of position.waiting) await table.play({ by: 'bot', seat, move: READY });
      return;
    }
    case 'lastRound': {
      const { game, shared } = table.inPlay();
      const { round, rounds } = game.progress(shared);
      if (round < rounds) await table.play({ by: 'host' });
      return table.announce({ kind: 'lastRound', by });
    }
    case 'stop':
      table.inPlay();
      await table.commit(openLobby(closeMatch(state, undefined, world.secret('seed'))), {
        ending: { how: 'stopped' },
      });
      return table.announce({ kind: 'stopped', by });
    case 'handOver': {
      const [member, to] = [memberNumbered(state, command.member), memberNumbered(state, command.to)];
      if (!table.attendance.isAway(member)) throw new Refusal('not-away');
      await table.commit(handOver(state, member.id, to.id));
      return table.announce({ kind: 'handedOver', by, member: named(member), to: named(to) });
    }
    case 'mute':
      return table.commit(amend(state, command.member, { muted: command.muted }));
    case 'renewWatchLink':
      await table.commit({ ...state, watchKey: world.secret('key') });
      return table.announce({ kind: 'renewedLink', by });
  }
}
