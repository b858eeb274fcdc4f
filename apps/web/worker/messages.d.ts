declare module 'virtual:worker-messages' {
  export const ENGLISH: import('../src/features/notifications/record.ts').Words['lines'];
}
