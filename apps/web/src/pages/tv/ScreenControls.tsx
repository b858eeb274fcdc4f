import { useEffect, useRef, useState } from 'preact/hooks';
import { chooseLanguage } from '../../shared/browser/language.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { locale, LOCALES, spoken } from '../../shared/words/locale.ts';

const SHOWN_MS = 6000;
const WAKING = ['pointermove', 'pointerup', 'keydown'] as const;
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Buttons, since a remote's arrows cannot be relied on to work a select. */
function Languages() {
  return (
    <div class="screen-languages" translate={false}>
      {Object.entries(LOCALES).map(([tag, { name }]) => (
        <button
          key={tag}
          type="button"
          class="button language-names"
          lang={tag}
          data-testid={`language-${tag}`}
          aria-pressed={tag === locale.value}
          onClick={() => chooseLanguage(tag)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** A few buttons that show only while somebody uses the screen's remote, mouse or keyboard. */
export function ScreenControls({ onUnpair }: { readonly onUnpair: (() => void) | undefined }) {
  const words = spoken('pairing').screen;
  const bar = useRef<HTMLElement>(null);
  const [isShown, setShown] = useState(false);
  const [isChoosing, setChoosing] = useState(false);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function hide(): void {
      setShown(false);
      setChoosing(false);
      // A remote's OK must not press a button that cannot be seen.
      bar.current?.querySelector<HTMLElement>(':focus')?.blur();
    }
    function wake(event: Event): void {
      setShown(true);
      clearTimeout(timer);
      timer = setTimeout(hide, SHOWN_MS);
      const step = event instanceof KeyboardEvent && !event.altKey && !event.metaKey && STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const buttons = [...(bar.current?.querySelectorAll('button') ?? [])];
      const at = buttons.findIndex((button) => button === document.activeElement);
      buttons.at(at < 0 ? 0 : (at + step) % buttons.length)?.focus();
    }
    for (const type of WAKING) addEventListener(type, wake);
    return () => {
      clearTimeout(timer);
      for (const type of WAKING) removeEventListener(type, wake);
    };
  }, []);

  // A browser may refuse, and the screen then stays as it is.
  const toggleFullScreen = () =>
    (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen()
    ).catch(() => {});
  return (
    <nav
      ref={bar}
      class="screen-controls"
      dir="ltr"
      aria-label={words.controls}
      data-shown={isShown || undefined}
    >
      {document.fullscreenEnabled && (
        <Button id="full-screen" onClick={toggleFullScreen}>
          {words.fullScreen}
        </Button>
      )}
      {onUnpair && (
        <Button id="unpair" onClick={onUnpair}>
          {words.unpair}
        </Button>
      )}
      <button
        type="button"
        class="button"
        data-testid="language"
        aria-expanded={isChoosing}
        onClick={() => setChoosing(!isChoosing)}
      >
        <Icon name="language" />
        {spoken('app').language}
      </button>
      {isChoosing && <Languages />}
    </nav>
  );
}
