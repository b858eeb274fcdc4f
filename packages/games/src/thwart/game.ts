import type { Game } from '@facedown/engine';
import { thwartAtTable } from './at-table.ts';
import { contractList } from './list.ts';
import type { Thwart } from './state.ts';

export const thwart: Game<Thwart> = {
  ...thwartAtTable,
  options: { ...thwartAtTable.options, contracts: contractList },
};
