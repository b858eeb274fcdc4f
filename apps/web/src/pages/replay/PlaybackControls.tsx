import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Feed } from '../../board/feed.ts';
import { Icon, type IconName } from '../../shared/ui/Icon.tsx';
import { preferences } from '../../shared/stored/preferences.ts';
import { spoken } from '../../shared/words/locale.ts';

const STEP_MS = 1100;
const LARGE_STEP_MS = 1800;

interface Props {
  readonly feed: Feed;
  /** The match's last step. */
  readonly last: number;
  readonly seek: (step: number) => void;
  /** The steps that the coach has something to say about. */
  readonly marks?: readonly number[];
  /** Something else wants the viewer's attention. */
  readonly held: boolean;
  /** Told of each step that the slider leads to. */
  readonly onScrub?: (step: number) => void;
}

/** Step, play and scrub. Like any player of recordings, it runs left to right in every language. */
export function PlaybackControls({ feed, last, seek, marks = [], held, onScrub }: Props) {
  const words = spoken('replay');
  const [playing, setPlaying] = useState(false);
  const [, setFrame] = useState(feed.current());
  useLayoutEffect(() => feed.subscribe(setFrame), [feed]);
  const { step } = feed.current();

  useEffect(() => {
    if (!playing) return;
    if (held || step === last) return setPlaying(false);
    const timer = setTimeout(() => seek(step + 1), preferences.large.value ? LARGE_STEP_MS : STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step, held]);

  const goTo = (wanted: number): void => {
    setPlaying(false);
    seek(wanted);
  };

  function toggle(): void {
    if (!playing) seek(step === last ? 0 : step + 1);
    setPlaying(!playing);
  }

  const button = (id: string, icon: IconName, label: string, onClick: () => void) => (
    <button
      type="button"
      class={`button round ${id === 'play' ? 'primary' : ''}`}
      data-testid={`replay-${id}`}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <div class="transport" dir="ltr" role="group" aria-label={words.controls}>
      {button('back', 'first', words.back, () => goTo(feed.current().step - 1))}
      {button('play', playing ? 'pause' : 'play', playing ? words.pause : words.play, toggle)}
      {button('forward', 'last', words.forward, () => goTo(feed.current().step + 1))}
      <span class="scrubber">
        {marks.map((mark) => (
          <i key={mark} style={{ '--at': mark / last }} />
        ))}
        <input
          type="range"
          data-testid="replay-scrub"
          min={0}
          max={last}
          value={step}
          aria-label={words.position}
          aria-valuetext={words.step({ step, steps: last })}
          onInput={({ currentTarget: { valueAsNumber } }) => {
            onScrub?.(valueAsNumber);
            goTo(valueAsNumber);
          }}
        />
      </span>
    </div>
  );
}
