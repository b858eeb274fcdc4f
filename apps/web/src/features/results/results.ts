// A person's results against bots. The latest are kept whole, and the rest as totals.
import { canonical, LEVELS, type Level, type Options } from '@facedown/engine';
import { fieldsOf, listOf, versioned } from '../../shared/stored/versioned.ts';
import { isOutcome, leadOver, type Outcome } from './outcome.ts';

/** Scores are compared only where all of this is the same. */
export interface Terms {
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: Options;
  /** The opponents', sorted. */
  readonly levels: readonly Level[];
  readonly isDaily: boolean;
}

export interface Entry extends Outcome {
  /** The match's, and its record's. */
  readonly id: string;
  readonly slot: string;
  readonly day: string;
  readonly terms: Terms;
}

/** Of the matches that count. */
export interface Totals {
  readonly terms: Terms;
  readonly played: number;
  readonly won: number;
  readonly best: number;
}

interface Results {
  /** Each list has the oldest first. */
  readonly recent: readonly Entry[];
  readonly earlier: readonly Totals[];
  /** The matches in which a hint was shown. */
  readonly hinted: readonly { readonly id: string; readonly slot: string }[];
}

export const MOST_RESULTS = 100;

function isTerms(value: unknown): boolean {
  const { game, rulesVersion, options, levels, isDaily } = fieldsOf(value);
  return (
    typeof game === 'string' &&
    Number.isInteger(rulesVersion) &&
    fieldsOf(options) === options &&
    Object.values(fieldsOf(options)).every((each) => typeof each !== 'object') &&
    Array.isArray(levels) &&
    levels.every((level) => LEVELS.includes(level)) &&
    typeof isDaily === 'boolean'
  );
}

const areTexts = (...values: unknown[]): boolean => values.every((each) => typeof each === 'string');

export const results = versioned<Results>('results', 1, (found) => ({
  recent: listOf(
    found.recent,
    (each) => areTexts(each.id, each.slot, each.day) && isTerms(each.terms) && isOutcome(each),
  ),
  earlier: listOf(
    found.earlier,
    ({ terms, played, won, best }) => isTerms(terms) && [played, won, best].every(Number.isFinite),
  ),
  hinted: listOf(found.hinted, ({ id, slot }) => areTexts(id, slot)),
}));

function totalsOn(all: readonly Totals[], terms: Terms): Totals | undefined {
  const wanted = canonical(terms);
  return all.find((each) => canonical(each.terms) === wanted);
}

function added(all: readonly Totals[], entry: Entry): readonly Totals[] {
  if (entry.asides.length > 0) return all;
  const before = totalsOn(all, entry.terms);
  const totals = {
    terms: entry.terms,
    played: (before?.played ?? 0) + 1,
    won: (before?.won ?? 0) + Number(entry.won),
    best: before && leadOver(entry, before.best) <= 0 ? before.best : entry.score,
  };
  return [...all.filter((each) => each !== before), totals];
}

/** The latest played comes first. */
export function allTotals({ recent, earlier }: Results): Totals[] {
  return recent.reduce(added, earlier).toReversed();
}

/** The best of the other matches on the same terms. */
export function bestBesides(all: Results, { id, terms }: Entry): number | undefined {
  return totalsOn(allTotals({ ...all, recent: all.recent.filter((each) => each.id !== id) }), terms)?.best;
}

/** A match has one result, however often it is opened or its end is played again. */
export function noteResult(person: string, entry: Entry): void {
  results.change(person, (all) => {
    if (all.recent.some(({ id }) => id === entry.id))
      return {
        ...all,
        recent: all.recent.map((each) => (each.id === entry.id ? { ...entry, day: each.day } : each)),
      };
    const recent = [...all.recent, entry];
    if (recent.length <= MOST_RESULTS) return { ...all, recent };
    // A slot's last match can be opened again, and would then be counted twice.
    const index = recent.findIndex(
      ({ slot }, place) => recent.findLastIndex((each) => each.slot === slot) > place,
    );
    const earlier = recent.splice(Math.max(index, 0), 1).reduce(added, all.earlier);
    return { ...all, recent, earlier: earlier.slice(-MOST_RESULTS) };
  });
}

export function noteHint(person: string, id: string, slot: string): void {
  results.change(person, (all) => ({
    ...all,
    hinted: [...all.hinted.filter((each) => each.slot !== slot), { id, slot }].slice(-MOST_RESULTS),
  }));
}

export function wasHinted(person: string, id: string): boolean {
  return results.read(person).hinted.some((each) => each.id === id);
}
