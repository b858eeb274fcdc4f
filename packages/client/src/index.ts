export { Refusal } from '@facedown/engine';
export { REACTIONS, readCode, showCode, TABLE_LIMITS } from '@facedown/protocol';
export type {
  Command,
  KnownPerson,
  MemberView,
  MemberView as MemberPicture,
  Notice,
  PastMatch,
  Phase,
  ReceivedTableView as TableView,
  ReceivedTableView as Picture,
  Recall,
  Replay,
  Settings,
  Standing,
} from '@facedown/protocol';
export type { RemoteTable } from './remote-table.ts';
export type { Contribution, Frame, TableClient } from './table-client.ts';
export { describeServer, fetchRecord, type Credentials, type NewTable } from './routes.ts';
export { createTable, joinTable, watchTable } from './tables.ts';
export { newWitness, witnessFrame, type Witness } from './witness.ts';
export { testify, type WitnessCheck, type WitnessCheck as Testimony } from './testify.ts';
