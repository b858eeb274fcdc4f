import type { Row } from '../harness/figures.ts';

export interface Asked {
  /** The numbers after the scenario's name. */
  readonly numbers: readonly number[];
  /** Fewer and shorter runs. */
  readonly quick: boolean;
}

export interface Scenario {
  readonly about: string;
  /** A run that takes longer than this has hung, and fails. */
  limitMinutes(asked: Asked): number;
  run(asked: Asked): Promise<Report>;
}

export interface Report {
  readonly rows: readonly Row[];
  readonly note?: string;
  /** A limit that was passed. The report is still printed, and the command exits with 1. */
  readonly failure?: string;
  /** What --json prints, where that is not the rows. */
  readonly json?: object;
}
