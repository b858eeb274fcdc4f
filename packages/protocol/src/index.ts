export { REACTIONS, TABLE_LIMITS } from '@facedown/table';
export type { Command, Intent, MemberPicture, Named, Notice, Phase, Picture } from '@facedown/table';
export type { Reaction, Replay, Settings } from '@facedown/table';
export * from './code.ts';
export * from './events.ts';
export * from './intents.ts';
export * from './messages.ts';
export * from './room-schema.ts';
export * from './stage.ts';
