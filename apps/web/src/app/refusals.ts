import { Refusal, type Detail } from '@facedown/engine';
import { spoken } from '../words/locale.ts';
import { REFUSAL_WORDS } from './refusalWords.ts';

/** Anything that is not a refusal is a fault of this page. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  reportError(error);
  return new Refusal('page-broken');
}

export function refusalLine({ code, detail = {} }: { code: string; detail?: Detail }): string {
  const words = spoken(REFUSAL_WORDS);
  const key = detail.part === 'socket' ? 'no-socket' : code;
  const line = Object.hasOwn(words, key) ? words[key as keyof typeof words] : words['server-fault'];
  return line.replace(/\{(\w+)\}/g, (_, name: string) => String(detail[name] ?? '…'));
}
