import { Refusal, type OptionSpec } from '@facedown/engine';
import { readListLines, type LinesCause } from './reader/lines.ts';
import { storedContractList } from './stored-list.ts';

export type ListCause = LinesCause | 'not-text' | 'too-few';

function refuse(cause: ListCause, line: number, word?: string): never {
  throw new Refusal('bad-option', { option: 'contracts', cause, line, ...(word && { word }) });
}

/**
 * The contracts in a host's own list, each in its one spelling. An empty list stands for the standard deck.
 * Throws a `Refusal` whose detail has the `cause` and the `line`, counted from 1 as it was typed.
 */
export function readContractList(text: string, seatCount = 1): string[] {
  const contracts: string[] = [];
  let lastLine = 0;
  for (const each of readListLines(text)) {
    if (each.kind === 'fault') refuse(each.cause, each.line, each.word);
    if (each.kind === 'contract') contracts.push(each.contract);
    if (each.kind !== 'note') lastLine = each.line;
  }
  if (lastLine > 0 && contracts.length < seatCount) refuse('too-few', lastLine);
  return contracts;
}

export const contractList: OptionSpec<string> = {
  ...storedContractList,
  read(input, seatCount) {
    try {
      if (typeof input !== 'string') refuse('not-text', 1);
      return { value: readContractList(input, seatCount).join('\n') };
    } catch (error) {
      if (error instanceof Refusal) return { fault: error.detail };
      throw error;
    }
  },
};
