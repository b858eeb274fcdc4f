import type { Kinds } from '@facedown/engine';
import { useEffect } from 'preact/hooks';
import { Icon } from '../parts/Icon.tsx';
import { remembered } from '../preferences.ts';
import { spoken } from '../words/locale.ts';
import type { Controller } from './controller.ts';
import { BOARD_WORDS } from './words.ts';

const REFUSAL_MS = 4500;

export const seenTips = remembered<readonly string[]>('tips', [], Array.isArray);

function retire(id: string): void {
  if (!seenTips.value.includes(id)) seenTips.value = [...seenTips.value, id];
}

interface Props<K extends Kinds, Local> {
  readonly controller: Controller<K, Local>;
  readonly tip: { readonly id: string; readonly text: string } | undefined;
}

/** A refusal, a hint or a tip. It lies over the page's title or in the dock, where it hides no card. */
export function Bubble<K extends Kinds, Local>({ controller, tip }: Props<K, Local>) {
  const notice = controller.notice.value;
  const fresh = tip && !seenTips.value.includes(tip.id) ? tip : undefined;

  // A tip has done its work once its moment has passed.
  useEffect(() => fresh && (() => retire(fresh.id)), [fresh?.id]);

  useEffect(() => {
    if (notice?.tone !== 'refusal') return;
    const timer = setTimeout(
      () => (controller.notice.value = undefined),
      REFUSAL_MS * (controller.wiring.large ? 2 : 1),
    );
    return () => clearTimeout(timer);
  }, [notice, controller]);

  return (
    <div class="bubbles" aria-live="polite">
      {notice ? (
        <p key={notice} class={`bubble ${notice.tone}`} data-notice={notice.tone}>
          <Icon name={notice.tone === 'hint' ? 'hint' : 'warning'} />
          <span>{notice.text}</span>
        </p>
      ) : (
        fresh && (
          <button
            key={fresh.id}
            type="button"
            class="bubble"
            data-notice="tip"
            data-action="dismiss-tip"
            onClick={() => retire(fresh.id)}
          >
            <span>{fresh.text}</span>
            <span class="spoken-only">{spoken(BOARD_WORDS).gotIt}</span>
            <Icon name="close" />
          </button>
        )
      )}
    </div>
  );
}
