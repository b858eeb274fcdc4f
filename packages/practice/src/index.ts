export { PracticeTable } from './practice-table.ts';
export type { FinishedPractice, PracticeSetup, PracticeSpec } from './spec.ts';
