// Who played the matches that were stored before tables kept a history. Those have names, but no ids.
import { NOBODY, type Seat } from '@facedown/engine';
import type { Player } from './history.ts';
import { TABLE_LIMITS } from './limits.ts';
import { isPerson } from './returning.ts';
import type { Member, Standing, TableState } from './state.ts';

/** One seat of one match. */
export interface Appearance {
  readonly match: string;
  readonly seat: Seat;
  readonly name: string;
  readonly dealtToBot: boolean;
  /** The same for appearances that are taken to be one person's. None if only a bot played the seat. */
  readonly key: string | undefined;
  /** False if the match was stopped. */
  readonly counts: boolean;
  readonly won: boolean;
}

type Counts = Omit<Standing, 'name'>;
/** The appearances with one key. */
type Run = readonly Appearance[];

/** These bound the search for a member's earlier names. */
const MOST_EARLIER_NAMES = 3;
const MOST_CANDIDATES = 40;

function countsOf(appearances: Run): Counts {
  const counted = appearances.filter(({ counts }) => counts);
  return { played: counted.length, wins: counted.filter(({ won }) => won).length };
}

function runsOf(appearances: readonly Appearance[]): Map<string, Run> {
  const runs = new Map<string, Appearance[]>();
  for (const appearance of appearances) {
    if (appearance.key === undefined) continue;
    const run = runs.get(appearance.key) ?? [];
    run.push(appearance);
    runs.set(appearance.key, run);
  }
  return runs;
}

/** Nobody has two seats in one match. */
function areApart(appearances: Run): boolean {
  return new Set(appearances.map(({ match }) => match)).size === appearances.length;
}

/** Each choice of `size` candidates whose counts add up to what is missing. */
function* choices(candidates: readonly [Run, Counts][], size: number, missing: Counts): Generator<Run[]> {
  if (size === 0) {
    if (missing.played === 0 && missing.wins === 0) yield [];
    return;
  }
  for (const [index, [run, { played, wins }]] of candidates.entries()) {
    const left = { played: missing.played - played, wins: missing.wins - wins };
    if (left.played < 0 || left.wins < 0) continue;
    for (const others of choices(candidates.slice(index + 1), size - 1, left)) yield [run, ...others];
  }
}

/** The fewest runs that make up exactly the matches and wins that a member lacks, if there is only one way. */
function missingRuns(member: Member, own: Run, unowned: readonly Run[]): Run[] {
  const found = countsOf(own);
  const missing = { played: member.played - found.played, wins: member.wins - found.wins };
  if (missing.played <= 0) return [];
  const candidates = unowned
    .map((run): [Run, Counts] => [run, countsOf(run)])
    .filter(([run, { played }]) => played > 0 && played <= missing.played && areApart([...own, ...run]));
  if (candidates.length > MOST_CANDIDATES) return [];
  for (let size = 1; size <= MOST_EARLIER_NAMES; size++) {
    const [way, ...others] = [...choices(candidates, size, missing)].filter((runs) => areApart(runs.flat()));
    if (way) return others.length === 0 ? way : [];
  }
  return [];
}

/** The member whose each run is: by the seats of the match on the table, by name, and then by their counts. */
function ownersOf({ members, match }: TableState, runs: ReadonlyMap<string, Run>): Map<Run, Member> {
  const people = members.filter(isPerson);
  const owners = new Map<Run, Member>();
  const ownedBy = (member: Member): Run =>
    [...owners].flatMap(([run, owner]) => (owner === member ? run : []));
  const latestOf = (run: Run) => run.find((appearance) => appearance.match === match?.id);
  for (const run of runs.values()) {
    const seated = people.find(({ id }) => id === match?.seats[latestOf(run)?.seat ?? NOBODY]);
    if (!seated) continue;
    // A latecomer who took over from a leaver has that seat, but has not played the leaver's other matches.
    const named = runs.get(seated.name) ?? [];
    if (countsOf([...run, ...(latestOf(named) ? [] : named)]).played <= seated.played)
      owners.set(run, seated);
  }
  for (const member of people) {
    const run = runs.get(member.name);
    if (run && !owners.has(run) && areApart([...ownedBy(member), ...run])) owners.set(run, member);
  }
  const unowned = [...runs.values()].filter((run) => !owners.has(run));
  const claims = people.map((member) => ({ member, wanted: missingRuns(member, ownedBy(member), unowned) }));
  for (const { member, wanted } of claims) {
    const isDisputed = claims.some(
      (other) => other.member !== member && other.wanted.some((run) => wanted.includes(run)),
    );
    if (!isDisputed) for (const run of wanted) owners.set(run, member);
  }
  return owners;
}

/**
 * Finds the player behind each appearance, given oldest first. A person whom no member accounts for becomes a former
 * player, who can be claimed.
 */
export function identify(
  state: TableState,
  appearances: readonly Appearance[],
): { readonly state: TableState; playerOf(appearance: Appearance): Player } {
  const runs = runsOf(appearances);
  const owners = ownersOf(state, runs);
  const former = [...runs].filter(([, run]) => !owners.has(run) && !run[0]?.dealtToBot);
  const ids = new Map<Run | undefined, number>([
    ...[...owners].map(([run, { id }]) => [run, id] as const),
    ...former.map(([, run], index) => [run, state.nextMember + index] as const),
  ]);
  const departed = former.map(([name, run], index) => ({
    id: state.nextMember + index,
    name,
    ...countsOf(run),
  }));
  const members = state.members.map((member) => {
    const own = [...owners].flatMap(([run, owner]) => (owner === member ? run : []));
    if (own.length === 0) return member;
    // Someone who left and came back under the same name has their earlier matches again.
    return { ...member, ...(countsOf(own).played > member.played && countsOf(own)), hasRecord: true };
  });
  return {
    state: {
      ...state,
      members,
      departed: departed.slice(-TABLE_LIMITS.departed),
      nextMember: state.nextMember + former.length,
    },
    playerOf({ key, name }) {
      const person = key === undefined ? undefined : ids.get(runs.get(key));
      if (person !== undefined) return { person, name, bot: '' };
      // A bot's level was not stored with the match.
      return { person: NOBODY, name, bot: state.members.find((each) => each.name === name)?.bot || 'normal' };
    },
  };
}
