import { Refusal, type OptionSpec } from '@facedown/engine';
import { readContract, tidy, writeContract, type ContractCause } from './contract.ts';
import { FREE } from './deck.ts';

export const LIST_LIMITS = { characters: 4000, contracts: 100 } as const;

export type ListCause =
  | ContractCause
  | 'not-text'
  | 'too-long'
  | 'too-many-lines'
  | 'too-few'
  | 'free-listed';

const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

function refuse(cause: ListCause, line: number): never {
  throw new Refusal('bad-option', { option: 'contracts', cause, line });
}

/**
 * The contracts in a host's own list, each in its one spelling. An empty list stands for the standard deck.
 * Throws a `Refusal` whose detail has the `cause` and the `line`, counted from 1 as it was typed.
 */
export function readContractList(text: string, seatCount = 1): string[] {
  if (text.length > LIST_LIMITS.characters) {
    refuse('too-long', text.slice(0, LIST_LIMITS.characters).split(LINE_END).length);
  }
  const contracts: string[] = [];
  let lastLine = 0;
  for (const [index, typed] of text.split(LINE_END).entries()) {
    const line = tidy(typed);
    if (line === '' || line.startsWith('#')) continue;
    lastLine = index + 1;
    if (contracts.length === LIST_LIMITS.contracts) refuse('too-many-lines', lastLine);
    if (line === FREE) refuse('free-listed', lastLine);
    const needs = readContract(line);
    if ('cause' in needs) refuse(needs.cause, lastLine);
    contracts.push(writeContract(needs));
    // A replay reads the stored spelling again, and that may be longer than what was typed.
    if (contracts.join('\n').length > LIST_LIMITS.characters) refuse('too-long', lastLine);
  }
  if (contracts.length > 0 && contracts.length < seatCount) refuse('too-few', lastLine);
  return contracts;
}

export const contractList: OptionSpec<string> = {
  control: { kind: 'text', maxLength: LIST_LIMITS.characters },
  fallback: () => '',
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
