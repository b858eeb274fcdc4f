// The home page imports this, so it loads nothing of practice itself.
import type { Options } from '@facedown/engine';
import type { PracticeSpec } from '@facedown/practice';
import { go, reopen } from '../../shared/browser/navigation.ts';
import { keep, recall } from '../../shared/stored/storage.ts';

/** A game against the opponents whom the player chose last. Without options, it has the rules of that time too. */
export interface UsualMatch {
  readonly game: string;
  readonly options?: Options;
  /** The choice is shown first. */
  readonly isChoosing?: boolean;
}

export type Wanted = PracticeSpec | UsualMatch;

/** What the page is to do outlasts a reload, until it is done. */
export function keepWanted(slot: string, wanted: Wanted | undefined): void {
  keep(`wanted.${slot}`, wanted ?? null, 'sessionStorage');
}

export function wantedIn(slot: string): Wanted | undefined {
  const found = recall(`wanted.${slot}`, 'sessionStorage') as Wanted | null | undefined;
  return typeof found?.game === 'string' ? found : undefined;
}

/**
 * Goes to the practice page, which deals the match. If the slot holds one that is under way, the page asks first. A
 * slot's name is in small letters, digits and hyphens.
 */
export async function beginPractice(slot: string, wanted: Wanted): Promise<void> {
  keepWanted(slot, wanted);
  go({ page: 'practice', slot });
  reopen();
}

/** Goes to the match that a slot holds. */
export function resumePractice(slot: string): void {
  keepWanted(slot, undefined);
  go({ page: 'practice', slot });
  reopen();
}
