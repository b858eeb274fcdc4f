// A table's history, with what its figures need to know of each match's rules.
import type { PastMatch } from '@facedown/client';
import { defaultOptions, type Game, type Options } from '@facedown/engine';
import type { GameUi } from '../../board/gameUi.ts';
import { differences, optionWords, valueWord } from '../../board/houseRules.ts';
import { spoken } from '../../shared/words/locale.ts';

export type Player = PastMatch['players'][number];

export interface MatchRules {
  /** Which scores win. Unknown for a game that this client does not have. */
  readonly best?: GameUi['best'];
  /** In a team game, each seat's side. */
  readonly sides?: readonly number[];
  /** "9 holes". Two matches of one game have scores that can be compared if this is the same. */
  readonly length: string;
  /** The length, and each way in which the rules differed from the usual game. */
  readonly phrases: readonly string[];
}

export interface LeagueMatch extends PastMatch {
  readonly rules: MatchRules;
}

/** Finds the rules that a match was played by, and their words. */
export type Rulebook = (match: PastMatch) => { readonly game: Game; readonly ui: GameUi } | undefined;

/** A part of the history. What is left out does not narrow it. */
export interface Scope {
  readonly season?: number;
  readonly game?: string;
}

/** A record leaves out an option that was added later, while it has the value that matches had before. */
function everyOption(game: Game, { options, players }: PastMatch): Options {
  const older = Object.entries(game.options).flatMap(([name, { inOlderRecords }]) =>
    inOlderRecords === undefined ? [] : [[name, inOlderRecords] as const],
  );
  return { ...defaultOptions(game.options, players.length), ...Object.fromEntries(older), ...options };
}

function reachedTotal({ options, players, stopped }: PastMatch): boolean {
  const total = Number(options.playTo ?? 0);
  return total > 0 && (stopped || players.some(({ score }) => (score ?? 0) >= total));
}

function rulesOf(match: PastMatch, rulebook: Rulebook): MatchRules {
  const found = rulebook(match);
  if (!found) return { length: '', phrases: [] };
  const { game, ui } = found;
  const seatCount = match.players.length;
  const options = everyOption(game, match);
  // A game's short preset names the option that counts its rounds. A match may end before they are all played.
  const [counter = ''] = Object.keys(game.short);
  const rounds = match.stopped ? null : match.rounds;
  const toTotal = reachedTotal(match) || (rounds === null && !!options.playTo);
  const [name, value = ''] = toTotal ? ['playTo', options.playTo] : [counter, rounds ?? options[counter]];
  const words = optionWords(ui, name);
  const length = words.phrase?.({ value: value as never }) ?? valueWord(words, value);
  const usualLength = { [counter]: game.options[counter]?.fallback(seatCount) ?? 0 };
  const others = differences({ game, ui, seatCount, options: { ...options, ...usualLength } });
  const sides = game.sides?.(options, seatCount);
  // A team's score is that of all its hands.
  const team = sides && spoken('league').teamsOf({ count: sides.filter((side) => side === 0).length });
  return {
    best: ui.best,
    sides,
    length: team ? `${length} · ${team}` : length,
    phrases: [...new Set([length, ...others])],
  };
}

/** Bots come and go, so all those of one name are one player, with a number that no person has. */
function withBotsByName(history: readonly PastMatch[]): PastMatch[] {
  const names: string[] = [];
  function identified(player: Player): Player {
    if (!player.bot) return player;
    if (!names.includes(player.name)) names.push(player.name);
    return { ...player, person: -1 - names.indexOf(player.name) };
  }
  return history
    .toReversed()
    .map((match) => ({ ...match, players: match.players.map(identified) }))
    .toReversed();
}

/** Numbers those who share a name, in the order of their first matches. */
function withDistinctNames(history: readonly PastMatch[]): PastMatch[] {
  const names = new Map<number, string>();
  for (const { players } of history.toReversed())
    for (const { person, name } of players) names.set(person, name);
  const [taken, given] = [new Set(names.values()), new Set<string>()];
  for (const [person, name] of names) {
    let distinct = name;
    for (let number = 2; given.has(distinct) || (distinct !== name && taken.has(distinct)); number++)
      distinct = `${name} (${number})`;
    given.add(distinct);
    names.set(person, distinct);
  }
  function named(player: Player): Player {
    const name = names.get(player.person) ?? player.name;
    return { ...player, name, playedAs: player.playedAs === player.name ? name : player.playedAs };
  }
  return history.map((match) => ({ ...match, players: match.players.map(named) }));
}

/** Newest first, as the history is. Its words are in the language on show. */
export function leagueMatches(history: readonly PastMatch[], rulebook: Rulebook): LeagueMatch[] {
  const known = new Map<string, MatchRules>();
  return withDistinctNames(withBotsByName(history)).map((match) => {
    const { game, rulesVersion, options, rounds, stopped, players } = match;
    const facts = [game, rulesVersion, options, rounds, stopped, players.length, reachedTotal(match)];
    const key = JSON.stringify(facts);
    const rules = known.get(key) ?? rulesOf(match, rulebook);
    known.set(key, rules);
    return { ...match, rules };
  });
}

export function within(matches: readonly LeagueMatch[], { season, game }: Scope): LeagueMatch[] {
  return matches.filter(
    (match) => (season ?? match.season) === match.season && (game ?? match.game) === match.game,
  );
}

/** The matches that count. Nobody wins a stopped one. */
export function finished(matches: readonly LeagueMatch[]): LeagueMatch[] {
  return matches.filter(({ stopped }) => !stopped);
}

/** The largest group first, and of two as large, the one that was played last. */
export function groupedBy<Key>(
  matches: readonly LeagueMatch[],
  keyOf: (match: LeagueMatch) => Key,
): Map<Key, LeagueMatch[]> {
  const groups = new Map<Key, LeagueMatch[]>();
  for (const match of matches) {
    const group = groups.get(keyOf(match)) ?? [];
    group.push(match);
    groups.set(keyOf(match), group);
  }
  return new Map([...groups].toSorted(([, a], [, b]) => b.length - a.length));
}
