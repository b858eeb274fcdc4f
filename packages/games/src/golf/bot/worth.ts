import type { Rules } from '../schema.ts';
import { cardValue } from '../score.ts';
import { catalogueOf, KINDS, read, SAMPLES, type Column, type Opening, type Table } from './columns.ts';
import type { Odds } from './odds.ts';

/** What each column is expected to score in the end, by its id. */
export interface Worth {
  /** If nothing more is swapped into it. */
  readonly asItStands: Table;
  /** These two allow for what the turns that follow may bring. */
  readonly afterThisTurn: Table;
  readonly afterNextTurn: Table;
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

/** For each column and kind, the chance that an unseen card is of that kind, given what the column has used up. */
function drawChances(columns: readonly Column[], { unseen, owned }: Odds): Table {
  const all = unseen.reduce((a, b) => a + b, 0);
  const chances = new Float64Array(columns.length * KINDS);
  for (const { id, copies, faceUp } of columns) {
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

function standing(columns: readonly Column[], chances: Table, rules: Rules): Table {
  const values = Float64Array.from(SAMPLES, (card) => cardValue(card, rules));
  const scores = new Float64Array(columns.length);
  for (const { id, kinds, faceUp, faceDown } of columns) {
    let score = 0;
    const [opening] = faceDown;
    if (opening) {
      for (let kind = 0; kind < KINDS; kind++) {
        score += read(chances, id * KINDS + kind) * read(scores, opening.ids[kind] as number);
      }
    } else if (faceUp.length > 1) for (const kind of kinds) score += read(values, kind);
    scores[id] = score;
  }
  return scores;
}

/** The worth of each column one turn earlier, as if each were played alone. */
function turnEarlier(later: Table, chances: Table, { offered }: Odds, rules: Rules): Table {
  const worth = new Float64Array(later.length);
  const share = SHARE[rules.rows] ?? 1;
  const best = new Float64Array(KINDS);
  for (const { id, copies, faceUp, faceDown } of catalogueOf(rules.rows).all) {
    const now = read(later, id);
    best.fill(now);
    lower(best, faceDown, later);
    if (rules.swapFaceUp) lower(best, faceUp, later);
    let saved = 0;
    for (let kind = 0; kind < KINDS; kind++) {
      const saving = now - read(best, kind);
      if (saving === 0) continue;
      const drawn = DRAWS * read(chances, id * KINDS + kind) * saving;
      const taken = saving > TAKE ? read(offered, kind) * (saving - TAKE) : 0;
      saved += (read(copies, kind) > 0 ? 1 : share) * (drawn + taken);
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

/** `endings` has, for each lap to come, the chance that a rival goes out in it if none has before. */
export function columnWorth(rules: Rules, odds: Odds, endings: readonly number[]): Worth {
  const columns = catalogueOf(rules.rows).all;
  const chances = drawChances(columns, odds);
  const asItStands = standing(columns, chances, rules);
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
