import { signal } from '@preact/signals';
import { remembered } from '../../shared/stored/preferences.ts';

/** The least at which the board beside the panel keeps its wide layout. */
const wide = matchMedia('(min-width: 1180px)');
const tall = matchMedia('(min-height: 560px)');

export const isWide = signal(wide.matches && tall.matches);

function measure(): void {
  // A tablet's keyboard may shorten the page. If the panel went then, the keyboard would go with its box.
  const isTyping = !!document.activeElement?.matches('.side-chat input');
  isWide.value = wide.matches && (tall.matches || isTyping);
}

for (const query of [wide, tall]) query.addEventListener('change', measure);

/** Whether the scores and the chat are shown beside the table, where there is room. */
export const wantsSide = remembered('side', true, (value) => typeof value === 'boolean');

export function focusDockedChat(): void {
  [...document.querySelectorAll<HTMLElement>('.side-chat :is(.chat-log, input)')].at(-1)?.focus();
}
