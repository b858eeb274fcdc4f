import type { OptionSpec } from '@facedown/engine';
import { readContract, writeContract } from './contract.ts';

export const LIST_LIMITS = {
  /** In the stored spelling. */
  characters: 4000,
  typedCharacters: 10_000,
  contracts: 100,
  /** Of any kind but blank. */
  lines: 300,
} as const;

function isInStoredSpelling(line: string): boolean {
  const needs = readContract(line);
  return Array.isArray(needs) && writeContract(needs) === line;
}

/** The `contracts` option for a list that `contractList` has already read. It takes no other spelling. */
export const storedContractList: OptionSpec<string> = {
  control: { kind: 'text', maxLength: LIST_LIMITS.typedCharacters },
  fallback: () => '',
  read(input, seatCount) {
    if (typeof input !== 'string') return { fault: { option: 'contracts', cause: 'not-text', line: 1 } };
    if (input === '') return { value: input };
    const lines = input.split('\n');
    const line = lines.findIndex((each) => !isInStoredSpelling(each)) + 1;
    if (line > 0) return { fault: { option: 'contracts', cause: 'not-text', line } };
    if (lines.length >= seatCount) return { value: input };
    return { fault: { option: 'contracts', cause: 'too-few', line: lines.length } };
  },
};
