export { REACTIONS, TABLE_LIMITS } from '@facedown/table';
export type { Command, Intent, MemberView, Named, Notice, Phase, TableView } from '@facedown/table';
export type { HistoryPage, KnownPerson, PastMatch } from '@facedown/table';
export type { Reaction, Recall, Replay, Settings, SharedReplay, Standing, Viewpoint } from '@facedown/table';
export * from './code.ts';
export * from './messages.ts';
export * from './push.ts';
export * from './room-state.ts';
export * from './screen-code.ts';
