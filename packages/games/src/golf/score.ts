// Scoring: a grid by its cards, matched lines and blocks, and then a hole by who went out.
import { at, HIDDEN, isCard, rankOf, sum, type Seat } from '@facedown/engine';
import { LINE_KINDS, linesOf, type Line } from './lines.ts';
import type { Face, OutPenalty, Rules } from './schema.ts';
import { cardValue, RANK_VALUES, type Values } from './values.ts';

/** The width of a grid, unless its rules give another. */
export const COLUMNS = 3;

/** The rules that score a grid. One that is left out is as in Six-card Golf. */
export type Scoring = Values & Partial<Pick<Rules, 'columns' | 'lines' | 'matchedNegatives' | 'blockBonus'>>;

export interface GridScore {
  /** What each slot counts, once matched cards are cancelled. A face-down card counts nothing. */
  readonly points: readonly number[];
  readonly matches: readonly Line[];
  /** For each block bonus that was earned, the slots of its two columns. */
  readonly blocks: readonly (readonly number[])[];
  readonly total: number;
}

export interface HoleScore {
  readonly grid: GridScore;
  /** What going out first cost this seat, or with a minus, earned it. */
  readonly forGoingOut: number;
  readonly total: number;
}

/** What each penalty adds to a grid's score. */
export const OUT_PENALTIES: Readonly<Record<OutPenalty, (score: number) => number>> = {
  none: () => 0,
  plus10: () => 10,
  double: (score) => Math.max(0, score),
};

/** The columns of a grid that is given row by row. */
export function inColumns<T>(grid: readonly T[], columns: number): T[][] {
  return Array.from({ length: columns }, (_, column) => grid.filter((__, slot) => slot % columns === column));
}

/** The same, for the usual width. It takes no second argument, because programs hand it to `map`. */
export function columnsOf<T>(grid: readonly T[]): T[][] {
  return inColumns(grid, COLUMNS);
}

export function facesAt(grid: readonly Face[], slots: readonly number[]): Face[] {
  return slots.map((slot) => at(grid, slot));
}

function areAlike(a: Face = HIDDEN, b: Face = HIDDEN): boolean {
  return a !== HIDDEN && b !== HIDDEN && rankOf(a) === rankOf(b);
}

/** Whether cards are all face up and all of one rank. Jokers are not wild. */
export function isMatched(line: readonly Face[]): boolean {
  return line.length > 1 && line.every((face) => areAlike(face, line[0]));
}

/** What a card counts, in a matched line or out of one. */
function pointsOf(face: Face, { matched }: { matched: boolean }, scoring: Scoring): number {
  if (face === HIDDEN) return 0;
  const value = cardValue(face, scoring);
  const isKept = value < 0 && scoring.matchedNegatives === 'keep';
  return matched && !isKept ? 0 : value;
}

/** What one line shows so far, taken alone. A face-down card counts nothing. */
export function columnScore(line: readonly Face[], scoring: Scoring = {}): number {
  const matched = scoring.lines !== 'none' && isMatched(line);
  return sum(line.map((face) => pointsOf(face, { matched }, scoring)));
}

/** Lines may cross, but a card is in one pair at most, and the dearest pairs are made first. */
function matchesIn(grid: readonly Face[], scoring: Scoring): Line[] {
  const { lines = 'columns', columns = COLUMNS } = scoring;
  const matched = linesOf({ lines, columns, rows: grid.length / columns }).filter(({ slots }) =>
    slots.every((slot) => areAlike(grid[slot], grid[at(slots, 0)])),
  );
  if (lines !== 'anyPair') return matched;
  const worth = ({ slots }: Line): number =>
    sum(facesAt(grid, slots).map((face) => pointsOf(face, { matched: false }, scoring)));
  const matches: Line[] = [];
  for (const pair of matched.toSorted((a, b) => worth(b) - worth(a))) {
    const isFree = matches.every(({ slots }) => slots.every((slot) => !pair.slots.includes(slot)));
    if (isFree) matches.push(pair);
  }
  return matches;
}

/** Matched columns of one rank, two by two, wherever they lie. */
function blocksIn(grid: readonly Face[], matches: readonly Line[]): number[][] {
  const blocks: number[][] = [];
  const single: (readonly number[])[] = [];
  for (const { slots } of matches.filter(({ kind }) => kind === 'column')) {
    const partner = single.findIndex((other) => isMatched(facesAt(grid, [...other, ...slots])));
    if (partner < 0) single.push(slots);
    else blocks.push([...single.splice(partner, 1).flat(), ...slots]);
  }
  return blocks;
}

/** A grid's score with its parts. The grid is as a view gives it, in one list. */
export function itemise(grid: readonly Face[], scoring: Scoring = {}): GridScore {
  const { blockBonus = 0 } = scoring;
  const matches = matchesIn(grid, scoring);
  const points = grid.map((face, slot) =>
    pointsOf(face, { matched: matches.some(({ slots }) => slots.includes(slot)) }, scoring),
  );
  const blocks = blockBonus === 0 ? [] : blocksIn(grid, matches);
  return { points, matches, blocks, total: sum(points) + sum(blocks.map(() => blockBonus)) };
}

/** The score of a grid as a view gives it, in one list. */
export function visibleScore(grid: readonly Face[], scoring?: Scoring): number {
  return itemise(grid, scoring).total;
}

/** Every seat's score for a hole. `closer` went out first, if anybody did. */
export function scoreHole(
  grids: readonly (readonly Face[])[],
  closer: Seat | undefined,
  rules: Rules,
): HoleScore[] {
  const scores = grids.map((grid) => itemise(grid, rules));
  const lowest = Math.min(...scores.map(({ total }) => total));
  return scores.map((grid, seat) => {
    const ifFirstOut = grid.total > lowest ? OUT_PENALTIES[rules.outPenalty](grid.total) : rules.outBonus;
    const forGoingOut = seat === closer ? ifFirstOut : 0;
    return { grid, forGoingOut, total: grid.total + forGoingOut };
  });
}

function checkScoring(scoring: Scoring): void {
  const numbers = [...Object.values(RANK_VALUES).map(({ option }) => option), 'blockBonus' as const];
  const broken = numbers.find((name) => scoring[name] !== undefined && !Number.isInteger(scoring[name]));
  if (broken) throw new RangeError(`Points must be whole numbers, and ${broken} is not one.`);
  const choices = {
    lines: Object.keys(LINE_KINDS),
    matchedNegatives: ['cancel', 'keep'],
    oneEyedJacks: [false, true],
  };
  for (const [name, offered] of Object.entries<readonly unknown[]>(choices)) {
    const value: unknown = Reflect.get(scoring, name);
    if (value !== undefined && !offered.includes(value))
      throw new RangeError(`${name} must be one of ${offered.join(', ')}.`);
  }
}

/** The score of a grid, given as rows of cards. A face-down card, `?`, counts nothing. */
export function scoreGrid(rows: readonly (readonly Face[])[], options?: Scoring): number {
  if (!rows.every(Array.isArray)) throw new RangeError('A grid is a list of rows, each a list of cards.');
  checkScoring({ ...options });
  const columns = rows[0]?.length ?? 0;
  if (rows.some((row) => row.length !== columns))
    throw new RangeError('The rows of a grid must be of one length.');
  const strays = rows.flat().filter((face) => face !== HIDDEN && !isCard(face));
  if (strays.length > 0)
    throw new RangeError(`${JSON.stringify(strays[0])} is not a card such as "10D" or "JK".`);
  return columns === 0 ? 0 : visibleScore(rows.flat(), { ...options, columns });
}
