import { useEffect, useState } from 'preact/hooks';
import { spoken } from '../../shared/words/locale.ts';

const URGENT_SECONDS = 10;

/** `deadline` is on the scale of `performance.now()`, so a change of the phone's date does not move it. */
export function Countdown({ deadline }: { readonly deadline: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  return (
    <span
      class={seconds <= URGENT_SECONDS ? 'countdown urgent' : 'countdown'}
      role="timer"
      aria-label={spoken('board').secondsLeft({ seconds })}
    >
      {seconds}
    </span>
  );
}
