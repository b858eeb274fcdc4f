import { commitTo, NOBODY, READY, Refusal, type Level, type Seat } from '@facedown/engine';
import { alertsFor } from './alerts.ts';
import { authorize, nextHost, trustDealt } from './authority.ts';
import { chooseGame, closeMatch, leaveOut, openLobby, openMatch, openSeason } from './lifecycle.ts';
import { claimsAfterHandOver, isOpen, offerMove, seatLost } from './joining.ts';
import { LiveMatch } from './live-match.ts';
import {
  addBot,
  amend,
  botToReplace,
  dismiss,
  noteLoss,
  noteNewHolder,
  orderMembers,
  rename,
  replaceBot,
} from './members.ts';
import { clockLeftMs } from './relaxed.ts';
import { claimPlace, handOver, handOverRecord } from './returning.ts';
import { configure } from './settings.ts';
import { endReplay, seekReplay, showReplay } from './shared-replay.ts';
import {
  gameNamed,
  isRelaxed,
  isSeated,
  memberNumbered,
  hashToken,
  phaseOf,
  watchIdOf,
  type Member,
  type Settings,
  type TableState,
  type Viewpoint,
} from './state.ts';
import type { Table } from './table.ts';
import { named, type Reaction } from './chat.ts';

/** Everything that a member can ask of a table, but for a move. `authority.ts` says who may, and when. */
export type Command =
  | { readonly type: 'contribute'; readonly commitment: string; readonly randomness: string }
  | { readonly type: 'rename'; readonly name: string }
  | { readonly type: 'say'; readonly text: string }
  | { readonly type: 'react'; readonly reaction: Reaction }
  | { readonly type: 'nudge' }
  | { readonly type: 'takeSeat'; readonly seat: Seat }
  /** For a bot's seat that keeps a secret between rounds. The host answers with one of the next two. */
  | { readonly type: 'askForSeat'; readonly seat: Seat }
  | { readonly type: 'giveSeat'; readonly member: number; readonly seat: Seat }
  | { readonly type: 'refuseSeat'; readonly member: number }
  /** "That is me", of someone away or a former player. The host answers with `handOver` or `dropClaim`. */
  | { readonly type: 'claimPlace'; readonly member: number }
  /** `member` is not the person whose name they joined under, or whom they claimed to be. */
  | { readonly type: 'dropClaim'; readonly member: number }
  | { readonly type: 'moveSeat' }
  | { readonly type: 'sitOut'; readonly member: number; readonly out: boolean }
  | { readonly type: 'remove'; readonly member: number }
  | { readonly type: 'addBot'; readonly level: Level; readonly names?: readonly string[] }
  | { readonly type: 'setLevel'; readonly member: number; readonly level: Level }
  /** For the next match. Those listed fill their own positions in this order, and everybody else stays put. */
  | { readonly type: 'orderSeats'; readonly members: readonly number[] }
  | { readonly type: 'chooseGame'; readonly game: string; readonly options?: object }
  | { readonly type: 'configure'; readonly settings: Partial<Settings> }
  /** Those in `without` sit this match out. */
  | { readonly type: 'start'; readonly without?: readonly number[] }
  | { readonly type: 'newSeason'; readonly season: number }
  | { readonly type: 'clearChat' }
  /** Every screen at the table follows the replay of a finished match, until `endReplay` or a deal. */
  | { readonly type: 'showReplay'; readonly match: number }
  | {
      readonly type: 'seekReplay';
      readonly match: number;
      readonly step: number;
      readonly viewpoint?: Viewpoint;
    }
  | { readonly type: 'endReplay' }
  | { readonly type: 'pause'; readonly paused: boolean }
  | { readonly type: 'playFor'; readonly seat: Seat }
  | { readonly type: 'moveOn' }
  | { readonly type: 'lastRound' }
  | { readonly type: 'stop' }
  | { readonly type: 'handOver'; readonly member: number; readonly to: number }
  | { readonly type: 'makeHost'; readonly member: number }
  | { readonly type: 'mute'; readonly member: number; readonly muted: boolean }
  | { readonly type: 'renewWatchLink' };

/** Carries out a command, or throws a `Refusal`. Only `moveSeat` has an answer: the token for the link. */
export function perform(table: Table, tokenHash: string, command: Command): Promise<string | void> {
  return table.inQueue(async () => {
    const member = table.holder(tokenHash);
    if (!member) throw seatLost(table.state, tokenHash);
    authorize(table, member, command);
    return carryOut(table, member, command);
  });
}

async function carryOut(table: Table, me: Member, command: Command): Promise<string | void> {
  const { state, chat, deps } = table;
  const by = named(me);
  switch (command.type) {
    case 'contribute':
      if (command.commitment !== commitTo(state.seed)) throw new Refusal('stale');
      return void table.contributions.set(me.id, command.randomness);
    case 'rename':
      return table.commit(rename(state, me.id, command.name));
    case 'say':
      return table.tell(chat.say(me, command.text));
    case 'react':
      return table.announce(chat.react(me, command.reaction));
    case 'clearChat':
      return table.tell({ kind: 'clearedChat', by });
    case 'nudge':
      return nudge(table, me);
    case 'takeSeat':
      return seatLatecomer(table, me, command.seat);
    case 'askForSeat':
      botToReplace(state, me.id, command.seat);
      return table.commit(amend(state, me.id, { asksFor: command.seat }));
    case 'giveSeat': {
      const member = memberNumbered(state, command.member);
      if (member.asksFor !== command.seat) throw new Refusal('stale');
      return seatLatecomer(table, member, command.seat);
    }
    case 'refuseSeat':
      return table.commit(amend(state, command.member, { asksFor: NOBODY }));
    case 'claimPlace':
      return table.commit(claimPlace(state, me.id, command.member));
    case 'dropClaim':
      return table.commit(amend(state, command.member, { namesake: NOBODY, claims: NOBODY }));
    case 'moveSeat':
      return offerSeatLink(table, me);
    case 'sitOut':
      return table.commit(amend(state, command.member, { sitsOut: command.out }));
    case 'remove':
      return command.member === me.id ? leave(table, me) : remove(table, me, command.member);
    case 'addBot':
      return table.commit(addBot(state, command.level, command.names));
    case 'setLevel':
      if (!memberNumbered(state, command.member).bot) throw new Refusal('not-a-bot');
      return table.commit(amend(state, command.member, { bot: command.level }));
    case 'orderSeats':
      return table.commit(orderMembers(state, command.members));
    case 'chooseGame':
      return table.commit(chooseGame(state, gameNamed(deps.games, command.game), command.options));
    case 'configure':
      return table.commit(configure(state, command.settings, chat.nextId));
    case 'start':
      return deal(table, me, command.without ?? []);
    case 'newSeason':
      await table.commit(openSeason(state, command.season));
      return table.announce({ kind: 'newSeason', by, season: command.season });
    case 'showReplay':
      return commitIfChanged(table, showReplay(state, command.match, deps.clock.date()));
    case 'seekReplay':
      return commitIfChanged(table, seekReplay(state, command, deps.clock.date()));
    case 'endReplay':
      return commitIfChanged(table, endReplay(state));
    case 'pause': {
      if (command.paused === state.paused) return;
      const pausedClockMs = command.paused ? clockLeftMs(table) : 0;
      return table.commit({ ...state, paused: command.paused, pausedClockMs });
    }
    case 'playFor':
      if (!table.inPlay().position.waiting.includes(command.seat)) throw new Refusal('not-awaited');
      if (table.seated(command.seat).bot) throw new Refusal('not-a-person');
      table.autopilot?.standIn(command.seat, 'bot');
      table.refresh();
      return table.announce({ kind: 'playedFor', by, member: named(table.seated(command.seat)) });
    case 'moveOn':
      for (const seat of table.inPlay().position.waiting) await table.play({ by: 'bot', seat, move: READY });
      return;
    case 'lastRound': {
      const { game, shared } = table.inPlay();
      const { round, rounds } = game.progress(shared);
      if (round < rounds) await table.play({ by: 'host' });
      return table.announce({ kind: 'lastRound', by });
    }
    case 'stop':
      await table.commit(openLobby(closeMatch(state, undefined, deps.secret('seed'))), {
        ending: { how: 'stopped' },
      });
      return table.announce({ kind: 'stopped', by });
    case 'handOver':
      return vouch(table, me, command.member, memberNumbered(state, command.to));
    case 'makeHost':
      return makeHost(table, me, memberNumbered(state, command.member));
    case 'mute':
      return table.commit(amend(state, command.member, { muted: command.muted }));
    case 'renewWatchLink':
      await table.commit({ ...state, watchKey: watchIdOf(state.watchKey) + deps.secret('key') });
      return table.announce({ kind: 'renewedLink', by });
  }
}

async function commitIfChanged(table: Table, next: TableState): Promise<void> {
  if (next !== table.state) await table.commit(next);
}

async function nudge(table: Table, me: Member): Promise<void> {
  const match = table.inPlay();
  const seats = match.position.waiting.filter((seat) => !table.seated(seat).bot && table.seated(seat) !== me);
  if (seats.length === 0) throw new Refusal('not-awaited');
  const notice = table.chat.nudge(
    me,
    seats.map((seat) => table.seated(seat).id),
  );
  const alerts = alertsFor(table, seats, { kind: 'nudge', by: me.name }, (seat) => match.since(seat));
  if (alerts.length > 0) await table.commit(table.state, { alerts });
  return table.announce(notice);
}

async function deal(table: Table, me: Member, without: readonly number[]): Promise<void> {
  const { deps, attendance } = table;
  const [game, id] = [gameNamed(deps.games, table.state.game), deps.secret('key')];
  const { state, header } = openMatch(leaveOut(table.state, without), game, id, table.contributions);
  const start = new LiveMatch(id, game, header);
  await start.catchUp(deps, { steps: [], state });
  const alerts = [
    ...alertsFor({ state, attendance }, [...header.names.keys()], { kind: 'match', by: me.name }, () => 0),
    ...alertsFor({ state, attendance }, start.position.waiting, { kind: 'turn' }, () => 0),
  ];
  return table.commit(trustDealt(state, me.id), { start, alerts });
}

async function seatLatecomer(table: Table, person: Member, seat: Seat): Promise<void> {
  const bot = botToReplace(table.state, person.id, seat);
  const seated = replaceBot(table.state, person.id, seat);
  await table.commit(noteNewHolder(seated, person.id, table.inPlay().position.step));
  await table.announce({ kind: 'tookSeat', by: named(person), member: named(bot) });
}

/** The same link as last time, while that is unspent and this process still has it. */
async function offerSeatLink(table: Table, me: Member): Promise<string> {
  const { state, deps, seatLinks } = table;
  const now = deps.clock.now();
  const last = seatLinks.get(me.id);
  const token =
    last && isOpen(me.move, now) && me.move.links.includes(hashToken(last)) ? last : deps.secret('key');
  await table.commit(offerMove(state, me, hashToken(token), now));
  seatLinks.set(me.id, token);
  return token;
}

async function leave(table: Table, me: Member): Promise<void> {
  const { state } = table;
  const isHost = me.id === state.host;
  const after = noteLoss(dismiss(state, me.id), me.tokenHash, 'left');
  await table.commit(isHost ? { ...after, host: nextHost(table), lone: false } : after);
  await table.announce({ kind: 'left', by: named(me) });
}

async function remove(table: Table, me: Member, id: number): Promise<void> {
  const { state } = table;
  const member = memberNumbered(state, id);
  if (member.gone) throw new Refusal('no-such-member');
  if (member.bot && phaseOf(state) === 'playing' && isSeated(state, id)) throw new Refusal('bot-in-play');
  await table.commit(noteLoss(dismiss(state, id), member.tokenHash, 'removed'));
  if (!member.bot) await table.announce({ kind: 'removed', by: named(me), member: named(member) });
}

/**
 * Hands an absent person's place to another, or a former player's record. The old token stops working, unless it is
 * the host's.
 */
async function vouch(table: Table, me: Member, id: number, to: Member): Promise<void> {
  const { state, attendance } = table;
  const former = state.departed.find((each) => each.id === id);
  if (former) {
    await table.commit(handOverRecord(state, former, to.id));
    return table.announce({ kind: 'handedOver', by: named(me), member: named(former), to: named(to) });
  }
  const absent = memberNumbered(state, id);
  if (!absent.gone && !attendance.isAway(absent)) throw new Refusal('not-away');
  const hostClaims = absent.id === state.host ? claimsAfterHandOver(state) : state.hostClaims;
  const handed = noteLoss(handOver(state, absent.id, to.id), absent.tokenHash, 'handed-over');
  await table.commit({
    ...noteNewHolder(handed, absent.id, table.match?.position.step ?? 0),
    hostClaims,
  });
  await table.announce({ kind: 'handedOver', by: named(me), member: named(absent), to: named(to) });
}

/** Claims to the host's place are kept, or a stand-in could end them through someone whom they had vouched for. */
async function makeHost(table: Table, me: Member, to: Member): Promise<void> {
  if (to === me) return;
  if (to.bot) throw new Refusal(to.gone ? 'no-such-member' : 'not-a-person');
  if (table.attendance.isAway(to) && !isRelaxed(table.state)) throw new Refusal('is-away');
  const trusted = amend(amend(table.state, me.id, { trust: 'dealt' }), to.id, { trust: 'dealt' });
  await table.commit({ ...trusted, host: to.id, lone: false });
  await table.announce({ kind: 'madeHost', by: named(me), member: named(to) });
}
