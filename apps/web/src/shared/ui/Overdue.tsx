import { useEffect, useState } from 'preact/hooks';
import { spoken } from '../words/locale.ts';

const PATIENCE_MS = 10_000;

/** Stands in for something that is loading. After a while it offers a reload, which a home-screen app lacks. */
export function Overdue() {
  const words = spoken('app');
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!late) return null;
  return (
    <div class="overdue">
      <p role="alert">{words.overdue}</p>
      <button type="button" class="button primary" data-testid="reload" onClick={() => location.reload()}>
        {words.retry}
      </button>
    </div>
  );
}
