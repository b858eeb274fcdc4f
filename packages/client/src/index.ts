export { Refusal } from '@facedown/engine';
export { REACTIONS, readCode, showCode, TABLE_LIMITS } from '@facedown/protocol';
export type {
  Command,
  MemberView,
  MemberView as MemberPicture,
  Notice,
  Phase,
  TableView,
  TableView as Picture,
  Recall,
  Replay,
  Settings,
  Standing,
} from '@facedown/protocol';
export type { Frame } from './frame.ts';
export type { Contribution, RemoteTable } from './remote-table.ts';
export { describeServer, fetchRecord, type Credentials, type NewTable } from './routes.ts';
export { createTable, joinTable, watchTable } from './tables.ts';
export * from './witness.ts';
