declare module 'virtual:worker-messages' {
  import type { Messages } from 'virtual:messages';

  export interface WorkerLanguage {
    readonly dir: 'ltr' | 'rtl';
    readonly words: Messages['push'];
    /** Their names, by id. */
    readonly games: Readonly<Record<string, string>>;
  }

  export const LANGUAGES: Readonly<Record<string, WorkerLanguage>> & { readonly en: WorkerLanguage };
}
