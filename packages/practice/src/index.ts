export { lobbyOver, PracticeTable } from './practice-table.ts';
export type { FinishedPractice, PracticeSetup, PracticeSpec } from './spec.ts';
export type { HostThread } from './thread-transport.ts';
