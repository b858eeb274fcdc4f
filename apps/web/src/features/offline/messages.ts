// What the build, the pages and the service worker tell each other about the offline copy.

/** One version of the web client. Paths are relative to the site. */
export interface FileList {
  /** As the server names it in the page. Empty under the development server. */
  readonly build: string;
  readonly common: readonly string[];
  /** Each with `{tag}` in place of its language. */
  readonly messages: readonly string[];
}

/** `store` comes with a port for the answer. With no language it only asks which build the worker has. */
export type CopyRequest = { readonly type: 'store'; readonly language?: string } | { readonly type: 'pause' };

export interface CopyAnswer {
  readonly build: string;
  /** The device has all of that build, in the language that was asked for. */
  readonly isWhole: boolean;
}
