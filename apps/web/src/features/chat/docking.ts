import { signal } from '@preact/signals';
import { remembered } from '../../shared/stored/preferences.ts';

/** The least at which the board beside the panel keeps its wide layout. */
const wide = matchMedia('(min-width: 1180px) and (min-height: 560px)');

export const isWide = signal(wide.matches);
wide.addEventListener('change', () => (isWide.value = wide.matches));

/** Whether the scores and the chat are shown beside the table, where there is room. */
export const wantsSide = remembered('side', true, (value) => typeof value === 'boolean');

export function focusDockedChat(): void {
  [...document.querySelectorAll<HTMLElement>('.side-chat :is(.chat-log, input)')].at(-1)?.focus();
}
