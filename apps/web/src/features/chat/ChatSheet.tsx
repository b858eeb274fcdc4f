import { sheetOnDemand } from '../room/onDemand.tsx';

export const ChatSheet = sheetOnDemand(
  ['sheets'],
  async () => (await import('./Conversation.tsx')).Conversation,
);
