import {
  commitTo,
  NOBODY,
  optionsToRecord,
  readChoices,
  RECORD_FORMAT,
  Refusal,
  resolveOptions,
  type Game,
  type MatchHeader,
  type Result,
} from '@facedown/engine';
import { TABLE_LIMITS } from './limits.ts';
import { withoutMembers } from './members.ts';
import { chosenOptions } from './seat-options.ts';
import { lineup, phaseOf, type Standing, type TableState } from './state.ts';

/** Clears a finished match away, with those who left during it. */
export function openLobby(state: TableState): TableState {
  if (phaseOf(state) === 'playing') throw new Refusal('match-in-play');
  return { ...withoutMembers(state, ({ gone }) => gone), match: null };
}

/** Sets the next game. Without options, it has those that it had last at this table. */
export function chooseGame(state: TableState, game: Game, chosen?: object): TableState {
  const lobby = { ...openLobby(state), game: game.id };
  if (!chosen) return lobby;
  return {
    ...lobby,
    options: { ...state.options, [game.id]: readChoices(game, chosen) },
    chosenMembers: { ...state.chosenMembers, [game.id]: {} },
  };
}

/** Keeps these members out of the next deal. An id that is no member's is passed over. */
export function leaveOut(state: TableState, ids: readonly number[]): TableState {
  const members = state.members.map((each) => (ids.includes(each.id) ? { ...each, sitsOut: true } : each));
  return { ...state, members };
}

/** What starts a match. `contributions` is each member's randomness, where they gave any. */
export function openMatch(
  before: TableState,
  game: Game,
  id: string,
  contributions: ReadonlyMap<number, string>,
): { state: TableState; header: MatchHeader } {
  const state = openLobby(before);
  const players = lineup(state);
  const { min, max } = game.seats;
  if (state.matches >= TABLE_LIMITS.matches)
    throw new Refusal('too-many-matches', { max: TABLE_LIMITS.matches });
  if (players.length < min) throw new Refusal('too-few-players', { min });
  if (players.length > max) throw new Refusal('too-many-players', { max });
  const options = resolveOptions(game.options, chosenOptions(state, game).options, players.length);
  return {
    state: {
      ...state,
      members: state.members.map((member) => ({
        ...member,
        sitsOut: false,
        hasRecord: member.hasRecord || (!member.bot && players.includes(member)),
      })),
      matches: state.matches + 1,
      sharedReplay: null,
      match: { id, seats: players.map((player) => player.id), heldFrom: players.map(() => 0), over: false },
    },
    header: {
      format: RECORD_FORMAT,
      game: game.id,
      rulesVersion: game.rulesVersion,
      options: game.needsLaterClient?.(options) ? options : optionsToRecord(game.options, options),
      names: players.map(({ name }) => name),
      shuffle: {
        commitment: commitTo(state.seed),
        serverSeed: state.seed,
        contributions: players.map((player) => contributions.get(player.id) ?? ''),
      },
    },
  };
}

/** Ends the match in play. Its seed is public from now on, so the next needs a new one. */
export function closeMatch(state: TableState, result: Result | undefined, seed: string): TableState {
  const { match } = state;
  if (!match) return state;
  const members = state.members.map((member) => {
    const seat = match.seats.indexOf(member.id);
    if (!result || seat < 0) return { ...member, asksFor: NOBODY };
    return {
      ...member,
      played: member.played + 1,
      wins: member.wins + Number(result.winners.includes(seat)),
    };
  });
  const replay = { id: match.id, game: state.game, match: state.matches };
  return {
    ...state,
    members,
    seed,
    paused: false,
    pausedClockMs: 0,
    match: { ...match, over: true },
    replays: [...state.replays, replay].slice(-TABLE_LIMITS.replays),
  };
}

function withNoMatches<T extends Standing>(standing: T): T {
  return { ...standing, played: 0, wins: 0 };
}

/** The command names the season, so that sending it twice starts only one. */
export function openSeason(state: TableState, season: number): TableState {
  if (season !== state.season + 1) throw new Refusal('stale');
  if (state.matches === state.matchesBeforeSeason) throw new Refusal('season-empty');
  return {
    ...state,
    season,
    matchesBeforeSeason: state.matches,
    members: state.members.map(withNoMatches),
    departed: state.departed.map(withNoMatches),
  };
}
