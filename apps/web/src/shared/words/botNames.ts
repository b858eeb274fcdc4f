import { spoken } from './locale.ts';

/** What bots are called in the language on show. A bot keeps its name, so everyone at a table reads the same one. */
export function botNames(): string[] {
  return spoken('app').botNames.split(/\s*[,،，、]\s*/);
}
