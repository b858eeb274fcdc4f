export type { Alert } from './alerts.ts';
export { answersWith, type Asking } from './answers.ts';
export type { Absence } from './attendance.ts';
export { perform, type Command } from './commands.ts';
export type { EarlierMatch } from './earlier-matches.ts';
export { historyPage, type HistoryPage, type MatchSummary, type PastMatch } from './history.ts';
export { chooseGame, closeMatch, openMatch } from './lifecycle.ts';
export { offerMove, type JoinRequest } from './joining.ts';
export { TABLE_LIMITS } from './limits.ts';
export type { LiveMatch, Snapshot } from './live-match.ts';
export { addBot, addPerson, rename } from './members.ts';
export { MemoryStore } from './memory-store.ts';
export { solve } from './bot-memories.ts';
export { tableViewOf, type MemberView, type TableView } from './table-view.ts';
export type { Clock, MatchEntry, BotRequest, Store, Timing, TableDeps } from './ports.ts';
export type { Recall } from './recent-steps.ts';
export { doWhatIsDue, isPlayingForSomeone } from './relaxed.ts';
export { namesakeFor, placesToConfirm, type KnownPerson } from './returning.ts';
export { readTable } from './stored-table.ts';
export {
  emptyTable,
  gameNamed,
  hashToken,
  holderOf,
  isLasting,
  isRelaxed,
  phaseOf,
  watchIdOf,
} from './state.ts';
export type { Phase, Replay, Settings, SharedReplay, Standing, TableState, Viewpoint } from './state.ts';
export { Table, type Audience, type Intent } from './table.ts';
export {
  latestWithin,
  mayRead,
  REACTIONS,
  type ChatLine,
  type Named,
  type Notice,
  type Reaction,
} from './chat.ts';
export { bindChoices } from './seat-options.ts';
