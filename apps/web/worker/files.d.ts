declare module 'virtual:worker-files' {
  export const FILES: import('../src/features/offline/messages.ts').FileList;
}
