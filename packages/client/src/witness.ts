import { canonical, gameOf, hashText, viewOf } from '@facedown/engine';
import type { Game, MatchRecord, Position, Seat, View } from '@facedown/engine';
import type { Contribution, Frame } from './table-client.ts';
import { fieldsOf, firstFields, narrowed } from './view-fields.ts';

/** An unbroken run of steps seen from one seat, or with none as a spectator. */
interface Span {
  readonly seat: Seat | null;
  readonly from: number;
  readonly to: number;
}

/** What one client saw of a match while it was played. It is small, plain data, and holds no card. */
export interface Witness {
  /** As the server published it before the deal. */
  readonly commitment: string;
  /** What this client gave to the shuffle, or empty. */
  readonly randomness: string;
  readonly spans: readonly Span[];
  /** A running hash of the view at each step of the spans. */
  readonly hash: string;
  /** Each field that those views had, with the first step at which it was seen. The first release named none. */
  readonly fields?: Readonly<Record<string, number>>;
  /** The seats that were shown as bots'. A bot gives nothing to the shuffle. */
  readonly bots?: readonly Seat[];
}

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

function chain(hash: string, view: View): string {
  return hashText(hash + canonical(view));
}

export function newWitness({
  commitment,
  randomness = '',
}: Pick<Contribution, 'commitment'> & Partial<Contribution>): Witness {
  return { commitment, randomness, spans: [], hash: '' };
}

/** The witness after one more frame. A step that it has seen already changes nothing. */
export function witnessFrame(witness: Witness, { step, view, bots = [] }: Frame): Witness {
  const last = witness.spans.at(-1);
  if (last && step <= last.to) return witness;
  const seat = view.own?.seat ?? null;
  const spans =
    last?.seat === seat && last.to === step - 1
      ? witness.spans.with(-1, { ...last, to: step })
      : [...witness.spans, { seat, from: step, to: step }];
  const allBots = [...new Set([...(witness.bots ?? []), ...bots])];
  const fields = { ...Object.fromEntries(fieldsOf(view).map((field) => [field, step])), ...witness.fields };
  return { ...witness, spans, hash: chain(witness.hash, view), fields, bots: allBots };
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
