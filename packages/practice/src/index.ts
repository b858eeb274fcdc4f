export { lobbyOver, PracticeTable } from './practice-table.ts';
export { isSameDaily, type FinishedPractice, type PracticeSetup, type PracticeSpec } from './spec.ts';
export type { HostThread } from './thread-transport.ts';
