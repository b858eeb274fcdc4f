import { useEffect, useState } from 'preact/hooks';
import { spoken } from '../../shared/words/locale.ts';
import { timeLeft } from '../timeLeft.ts';

const URGENT_SECONDS = 10;

interface Props {
  /** On the scale of `performance.now()`, so that a change of the phone's date does not move it. */
  readonly deadline: number;
  /** Nothing is lost when it runs out. */
  readonly calm?: boolean;
}

export function Countdown({ deadline, calm }: Props) {
  const words = spoken('board');
  const [ticks, tick] = useState(0);
  const { unit, count, lasts } = timeLeft(deadline - performance.now());
  useEffect(() => {
    if (lasts === Infinity) return;
    const timer = setTimeout(() => tick(ticks + 1), Math.ceil(lasts));
    return () => clearTimeout(timer);
  }, [deadline, ticks]);
  if (unit !== 'seconds') {
    return (
      <span class="countdown long" role="timer">
        {words.left[unit]({ count })}
      </span>
    );
  }
  return (
    <span
      class={count <= URGENT_SECONDS && !calm ? 'countdown urgent' : 'countdown'}
      role="timer"
      aria-label={words.secondsLeft({ seconds: count })}
    >
      {count}
    </span>
  );
}
