import type { GameTypes } from '@facedown/engine';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../../shared/ui/Icon.tsx';
import { remembered } from '../../shared/stored/preferences.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { Controller } from '../controller.ts';

const REFUSAL_MS = 4500;
const NEWS_MS = 6000;

export const seenTips = remembered<readonly string[]>('tips', [], Array.isArray);

function retire(id: string): void {
  if (!seenTips.value.includes(id)) seenTips.value = [...seenTips.value, id];
}

interface Advice {
  readonly id: string;
  readonly text: string;
}

/** Tall letters overflow by less than a line. */
function hidesALine(element: HTMLElement): boolean {
  return element.scrollHeight - element.clientHeight > parseFloat(getComputedStyle(element).fontSize) * 0.75;
}

/** A tip that is too long for the bar is folded, so that it hides no seat until a tap asks for the rest. */
function Tip({ id, text }: Advice) {
  const words = useRef<HTMLSpanElement>(null);
  const [folded, setFolded] = useState(false);
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    const element = words.current;
    if (!element) return;
    const measure = () => setFolded(hidesALine(element));
    measure();
    // Turning the phone changes the room for it.
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [text, open]);
  return (
    <button
      type="button"
      class={open ? 'bubble open' : 'bubble'}
      data-notice="tip"
      data-action={folded ? 'unfold-tip' : 'dismiss-tip'}
      onClick={() => (folded ? setOpen(true) : retire(id))}
    >
      <span ref={words}>{text}</span>
      {!folded && <span class="spoken-only">{spoken('board').gotIt}</span>}
      <Icon name={folded ? 'down' : 'close'} />
    </button>
  );
}

interface Props<K extends GameTypes, Local> {
  readonly controller: Controller<K, Local>;
  readonly tip: Advice | undefined;
  /** This step's. It is shown for a while, whatever steps follow. */
  readonly news: string | undefined;
}

/** A refusal, a hint, news or a tip. It lies over the page's title or in the dock, where it hides no card. */
export function Bubble<K extends GameTypes, Local>({ controller, tip, news }: Props<K, Local>) {
  const [shown, setShown] = useState<{ readonly text: string }>();
  const notice = controller.notice.value;
  const fresh = tip && !seenTips.value.includes(tip.id) ? tip : undefined;

  // A tip counts as seen once it no longer applies.
  useEffect(() => fresh && (() => retire(fresh.id)), [fresh?.id]);

  useEffect(() => {
    if (notice?.tone !== 'refusal') return;
    const timer = setTimeout(
      () => (controller.notice.value = undefined),
      REFUSAL_MS * (controller.config.large ? 2 : 1),
    );
    return () => clearTimeout(timer);
  }, [notice, controller]);

  useLayoutEffect(() => {
    if (news) setShown({ text: news });
  }, [news, controller.frame.value.step]);

  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setShown(undefined), NEWS_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div class="bubbles" aria-live="polite">
      {notice ? (
        <p key={notice} class={`bubble ${notice.tone}`} data-notice={notice.tone}>
          <Icon name={notice.tone === 'hint' ? 'hint' : 'warning'} />
          <span>{notice.text}</span>
        </p>
      ) : shown ? (
        // The journal speaks it.
        <p class="bubble" data-notice="news" aria-hidden="true">
          {shown.text}
        </p>
      ) : (
        fresh && <Tip key={fresh.id} {...fresh} />
      )}
    </div>
  );
}
