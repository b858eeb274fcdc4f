import { Refusal, type Detail } from '@facedown/engine';
import { spoken } from './locale.ts';

/** Anything that is not a refusal is a fault of this page. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  reportError(error);
  return new Refusal('page-broken');
}

interface Refused {
  readonly code: string;
  readonly detail?: Detail;
}

/** The refusal's cause, where its detail gives one that has words, or else its code. */
export function causeOf({ code, detail }: Refused): string {
  if (detail?.part === 'socket') return 'no-socket';
  const why = String(detail?.why);
  return Object.hasOwn(spoken('refusals'), why) ? why : code;
}

export function refusalLine({ code, detail = {} }: Refused): string {
  const words = spoken('refusals');
  const key = causeOf({ code, detail });
  const line = Object.hasOwn(words, key) ? words[key as keyof typeof words] : words['server-fault'];
  return typeof line === 'string' ? line : line({ min: '…', max: '…', seconds: '…', ...detail });
}
