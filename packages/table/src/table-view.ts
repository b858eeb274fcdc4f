import { commitTo, type Options, type Seat } from '@facedown/engine';
import { actingHost, isHostPlaceOpen } from './authority.ts';
import { knownPerson, type KnownPerson } from './returning.ts';
import { chosenOptions } from './seat-options.ts';
import { gameNamed, isRelaxed, phaseOf, seating, type Member, type Phase } from './state.ts';
import type { Settings, SharedReplay } from './state.ts';
import type { Table } from './table.ts';

export interface MemberView extends Omit<
  Member,
  'tokenHash' | 'move' | 'joiningAs' | 'trust' | 'hasRecord' | 'joinedAt' | 'namesake' | 'claims'
> {
  /** Who they say they are, until the host has answered. */
  readonly claims?: KnownPerson;
  readonly away: boolean;
  /** A bot is playing for this person. */
  readonly covered: boolean;
  /** By the server's clock, when a bot will cover for a player who is away. Not set while the match waits or is paused. */
  readonly coverAt?: number;
}

/** The table as everybody sees it, spectators included. It is built up field by field, as a game's views are. */
export interface TableView {
  readonly phase: Phase;
  readonly game: string;
  /** Of the match on the table, or in the lobby of the one to come. */
  readonly rulesVersion: number;
  /** The options that the host has set for this game. */
  readonly chosenOptions: Options;
  /** The options that named someone who is not among the players, and so are back at their default. */
  readonly lapsedOptions: readonly string[];
  readonly settings: Omit<Settings, 'callLink'>;
  /** The table's code while `showCode` is on, and otherwise empty. */
  readonly shownCode: string;
  /** In the order of the next match's seats. */
  readonly members: readonly MemberView[];
  /** The member in each seat. */
  readonly seats: readonly number[];
  /** The member who has the host's controls now. */
  readonly host: number;
  /** The member whose table it is. They have the controls unless a stand-in does. */
  readonly owner: number;
  /** Only the owner has ever sat here, so while they are away their place goes to whoever asks. */
  readonly lone: boolean;
  readonly spectators: number;
  readonly paused: boolean;
  /** The hash of the server's seed for the match in play, or else for the next. */
  readonly commitment: string;
  /** Counted from 1. */
  readonly match: number;
  /** Counted from 1. */
  readonly season: number;
  /** The host has made a round of this match the last. */
  readonly shortened: boolean;
  /** Both are empty until the match is over. */
  readonly scores: readonly number[];
  readonly winners: readonly Seat[];
  readonly sharedReplay: SharedReplay | null;
}

export function tableViewOf(table: Table): TableView {
  const { state, attendance, autopilot, match, deps } = table;
  const game = match?.game ?? gameNamed(deps.games, state.game);
  const { options, lapsed } = chosenOptions(state, game);
  const seats = seating(state);
  const phase = phaseOf(state);
  const { title, pace, turnSeconds, turnHours, locked, spectatorChat, hints, showCode } = state.settings;
  const shown = state.sharedReplay;
  const mayCover = phase === 'playing' && !state.paused && !isRelaxed(state);
  const isCovered = (seat: Seat): boolean => phase === 'playing' && seat >= 0 && !!autopilot?.covers(seat);
  return {
    phase,
    game: state.game,
    rulesVersion: game.rulesVersion,
    chosenOptions: options,
    lapsedOptions: lapsed,
    settings: { title, pace, turnSeconds, turnHours, locked, spectatorChat, hints, showCode },
    shownCode: showCode ? table.store.code : '',
    members: state.members.map((member) => ({
      id: member.id,
      name: member.name,
      bot: member.bot,
      asksFor: member.asksFor,
      sitsOut: member.sitsOut,
      gone: member.gone,
      muted: member.muted,
      played: member.played,
      wins: member.wins,
      away: attendance.isAway(member),
      covered: isCovered(seats.indexOf(member.id)),
      claims: knownPerson(state, member.claims),
      coverAt: mayCover && seats.includes(member.id) ? attendance.longAwayAt(member.id) : undefined,
    })),
    seats,
    host: actingHost(table),
    owner: state.host,
    lone: isHostPlaceOpen(table),
    spectators: attendance.spectators,
    paused: state.paused,
    commitment: commitTo(state.seed),
    match: state.matches,
    season: state.season,
    shortened: match?.isShortened ?? false,
    scores: match?.position.result?.scores ?? [],
    winners: match?.position.result?.winners ?? [],
    sharedReplay: shown && {
      match: shown.match,
      step: shown.step,
      viewpoint: shown.viewpoint,
      startedAt: shown.startedAt,
    },
  };
}
