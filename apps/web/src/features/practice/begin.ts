// The home page imports this, so it loads nothing of practice itself.
import type { Options } from '@facedown/engine';
import type { PracticeSpec } from '@facedown/practice';
import { go } from '../../shared/browser/navigation.ts';
import { keep, recall } from '../../shared/stored/storage.ts';

/** A whole spec, or a game to be played against the opponents whom the player chose last. */
export type Wanted = PracticeSpec | { readonly game: string; readonly options?: Options };

/**
 * Goes to the practice page, which deals the match. If the slot holds one that is under way, the page asks first.
 * @public
 */
export async function beginPractice(slot: string, wanted: Wanted): Promise<void> {
  keep(`wanted.${slot}`, wanted, 'sessionStorage');
  go({ page: 'practice', slot });
}

/** @public */
export function wantedIn(slot: string): Wanted | undefined {
  const found = recall(`wanted.${slot}`, 'sessionStorage') as Wanted | null | undefined;
  return typeof found?.game === 'string' ? found : undefined;
}

/** @public */
export function forgetWanted(slot: string): void {
  keep(`wanted.${slot}`, null, 'sessionStorage');
}
