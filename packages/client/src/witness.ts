import { canonical, hashText } from '@facedown/engine';
import type { Seat, View } from '@facedown/engine';
import type { Contribution, Frame } from './table-client.ts';
import { fieldsOf } from './view-fields.ts';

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

export function chain(hash: string, view: View): string {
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
