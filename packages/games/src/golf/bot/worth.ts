import { columnScore } from '../score.ts';
import type { Rules } from '../schema.ts';
import { cardValue } from '../values.ts';
import {
  catalogueOf,
  KINDS,
  kindsIn,
  read,
  SAMPLES,
  type Column,
  type Opening,
  type Table,
} from './columns.ts';
import type { Grids, LineWorth } from './grid.ts';
import type { Odds } from './odds.ts';

/** What each line is expected to score in the end. */
export interface Worth<Each = LineWorth> {
  /** If nothing more is swapped into it. */
  readonly asItStands: Each;
  /** These two allow for what the turns that follow may bring. */
  readonly afterThisTurn: Each;
  readonly afterNextTurn: Each;
}

/** The share of turns on which the stock is drawn from. */
const DRAWS = 0.7;
/** Taking the discard gives up a draw, which is worth about this many points. */
const TAKE = 1.5;
/**
 * A card that matches nothing in a column would suit the others too, and only one of them can have it. This is the
 * part of its saving that is counted, by the column's height, as tuned in the arena.
 */
const SHARE: Readonly<Record<number, number>> = { 2: 0.35, 3: 0.55 };
/** Lines that cross compete for the same slots and turns. This is the part of their hopes that is counted. */
const CROSSING_SHARE = 0.35;

function columnsIn(rules: Rules): readonly Column[] {
  return catalogueOf(rules.rows)[rules.oneEyedJacks ? 'all' : 'usual'];
}

function tableFor({ rows }: Rules, width = 1): Table {
  return new Float64Array(catalogueOf(rows).all.length * width);
}

/** For each column and kind, the chance that an unseen card is of that kind, given what the column has used up. */
function drawChances(rules: Rules, { unseen, owned }: Odds): Table {
  const all = unseen.reduce((a, b) => a + b, 0);
  const chances = tableFor(rules, KINDS);
  for (const { id, copies, faceUp } of columnsIn(rules)) {
    chances.set(unseen, id * KINDS);
    let left = all;
    for (const { out } of faceUp) {
      const used = Math.min(read(unseen, out), Math.max(0, read(copies, out) - read(owned, out)));
      chances[id * KINDS + out] = read(unseen, out) - used;
      left -= used;
    }
    for (let cell = id * KINDS; cell < (id + 1) * KINDS; cell++) {
      chances[cell] = read(chances, cell) / Math.max(1, left);
    }
  }
  return chances;
}

function standing(chances: Table, rules: Rules): Table {
  const values = Float64Array.from(SAMPLES, (card) => cardValue(card, rules));
  const whenMatched = Float64Array.from(SAMPLES, (card) => columnScore([card, card], rules) / 2);
  const scores = tableFor(rules);
  for (const { id, kinds, isMatched, faceDown } of columnsIn(rules)) {
    let score = 0;
    const [opening] = faceDown;
    if (opening) {
      for (let kind = 0; kind < KINDS; kind++) {
        score += read(chances, id * KINDS + kind) * read(scores, opening.ids[kind] as number);
      }
    } else for (const kind of kinds) score += read(isMatched ? whenMatched : values, kind);
    scores[id] = score;
  }
  return scores;
}

/** The worth of each column one turn earlier, as if each were played alone. */
function turnEarlier(later: Table, chances: Table, { offered }: Odds, rules: Rules): Table {
  const worth = new Float64Array(later.length);
  const share = SHARE[rules.rows] ?? 1;
  const best = new Float64Array(KINDS);
  const kinds = kindsIn(rules);
  const mayMatch = rules.lines !== 'none';
  const replacesKnown = rules.swapFaceUp || rules.staysDown;
  for (const { id, copies, faceUp, faceDown } of columnsIn(rules)) {
    const now = read(later, id);
    best.fill(now);
    lower(best, faceDown, later);
    if (replacesKnown) lower(best, faceUp, later);
    let saved = 0;
    for (let kind = 0; kind < kinds; kind++) {
      const saving = now - read(best, kind);
      if (saving === 0) continue;
      const drawn = DRAWS * read(chances, id * KINDS + kind) * saving;
      const taken = saving > TAKE ? read(offered, kind) * (saving - TAKE) : 0;
      saved += (mayMatch && read(copies, kind) > 0 ? 1 : share) * (drawn + taken);
    }
    worth[id] = now - saved;
  }
  return worth;
}

/** Lowers `best`, by kind, to the worth of any column that these openings make. */
function lower(best: Table, openings: readonly Opening[], worth: Table): void {
  for (const { ids } of openings) {
    for (let kind = 0; kind < KINDS; kind++) {
      const made = read(worth, ids[kind] as number);
      if (made < read(best, kind)) best[kind] = made;
    }
  }
}

function columnWorth(rules: Rules, odds: Odds, endings: readonly number[]): Worth<Table> {
  const chances = drawChances(rules, odds);
  const asItStands = standing(chances, rules);
  const ended = rules.lastLap ? turnEarlier(asItStands, chances, odds, rules) : asItStands;

  const lapEarlier = (later: Table, ending: number): Table => {
    const worth = turnEarlier(later, chances, odds, rules);
    for (let id = 0; id < worth.length; id++) {
      worth[id] = ending * read(ended, id) + (1 - ending) * read(worth, id);
    }
    return worth;
  };
  const afterNextTurn = endings.slice(1).reduceRight(lapEarlier, ended);
  return { asItStands, afterThisTurn: endings.slice(0, 1).reduce(lapEarlier, afterNextTurn), afterNextTurn };
}

/** `endings` has, for each lap to come, the chance that a rival goes out in it if none has before. */
export function lineWorth(rules: Rules, odds: Odds, endings: readonly number[], grids: Grids): Worth {
  const matching = columnWorth(rules, odds, endings);
  // The columns count every card, so a line that crosses them adds only what matching changes.
  const plain = grids.hasCrossings ? columnWorth({ ...rules, lines: 'none' }, odds, endings) : matching;
  const worthAt = (time: keyof Worth): LineWorth => ({
    column: matching[time],
    crossing: matching[time].map((worth, id) => {
      const now = read(matching.asItStands, id) - read(plain.asItStands, id);
      return now + CROSSING_SHARE * (worth - read(plain[time], id) - now);
    }),
  });
  return {
    asItStands: worthAt('asItStands'),
    afterThisTurn: worthAt('afterThisTurn'),
    afterNextTurn: worthAt('afterNextTurn'),
  };
}
