import { sheetOnDemand } from '../room/onDemand.tsx';

export const ChatSheet = sheetOnDemand(
  ['chatSheet'],
  async () => (await import('./Conversation.tsx')).Conversation,
);
