import { gameOf, viewOf, type Game, type MatchRecord, type Position, type Seat } from '@facedown/engine';
import { firstFields, narrowed } from './view-fields.ts';
import { chain, type Witness } from './witness.ts';

export interface WitnessCheck {
  /** The record's commitment is the one that was published. */
  readonly commitment: boolean;
  /**
   * This client's randomness went into the shuffle, in its own seat's place, and none that is known to be the
   * server's own did. Randomness that arrived after the start did not go in.
   */
  readonly contributed: boolean;
  /** Set only if the shuffle has randomness from bots' seats, with which the server could have picked the deal. */
  readonly forged?: readonly Seat[];
  /** The replay shows what was seen, at each of `steps` steps. */
  readonly views: boolean;
  readonly steps: number;
}

/** Holds a record, and the positions that `verifyRecord` made of it, against what was seen in play. */
export function testify(
  witness: Witness,
  game: Game,
  record: MatchRecord,
  positions: readonly Position[],
): WitnessCheck {
  const { fields = {} } = witness;
  const [unnamed, namedFrom] = [new Set(firstFields(game.schema.field)), Math.min(...Object.values(fields))];
  const wasSeen = (field: string, step: number): boolean =>
    step < namedFrom ? unnamed.has(field) : (fields[field] ?? Infinity) <= step;
  const rules = gameOf([game], record);
  const views = witness.spans.flatMap(({ seat, from, to }) =>
    positions
      .slice(from, to + 1)
      .map(({ state, step }) =>
        narrowed(viewOf(rules, state, seat ?? undefined), (field) => wasSeen(field, step)),
      ),
  );
  const { contributions } = record.shuffle;
  // In another seat's place it would give another deal, and the server could try each order.
  const ownSeat = witness.spans[0]?.seat ?? undefined;
  const isUsed =
    ownSeat === undefined
      ? contributions.includes(witness.randomness)
      : contributions[ownSeat] === witness.randomness;
  const forged = witness.bots?.filter((seat) => contributions[seat]) ?? [];
  return {
    ...(forged.length > 0 && { forged }),
    commitment: record.shuffle.commitment === witness.commitment,
    contributed: witness.randomness !== '' && isUsed && forged.length === 0,
    views: views.reduce(chain, '') === witness.hash,
    steps: views.length,
  };
}
