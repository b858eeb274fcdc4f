import { watchTable, type Refusal, type TableClient } from '@facedown/client';
import { useEffect, useState } from 'preact/hooks';
import { SITE } from '../../shared/browser/navigation.ts';
import { keepUpWith } from '../../shared/browser/upgrade.ts';
import { games } from '../../shared/rules.ts';
import { refusalOf } from '../../shared/words/refusals.ts';

const RETRY_MS = 2000;
/** After these the key opens nothing. Nobody is there to press a button, so all else is tried again. */
const FINAL = ['link-renewed', 'no-such-table'];

/** Neither is set until the server has first answered. */
interface Watching {
  readonly remote?: TableClient;
  /** Why the latest try failed. */
  readonly refusal?: Refusal;
}

/** A spectator's connection, kept for as long as the key is good. */
export function useWatching(watchKey: string, onEnded: () => void): Watching {
  const [watching, setWatching] = useState<Watching>({});
  const [hasEnded, setEnded] = useState(false);
  useEffect(() => void (hasEnded && onEnded()), [hasEnded]);

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    let remote: TableClient | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;

    function fail(code: string, seconds = 0): void {
      if (signal.aborted) return;
      if (FINAL.includes(code)) setEnded(true);
      else retry = setTimeout(open, Math.max(RETRY_MS, seconds * 1000));
    }

    function follow(opened: TableClient): void {
      if (signal.aborted) return void opened.close();
      remote = opened;
      setWatching({ remote });
      keepUpWith(opened.build);
      const stop = opened.onChange(() => {
        keepUpWith(opened.build);
        if (!opened.ended) return;
        stop();
        fail(opened.ended);
      });
    }

    function open(): void {
      watchTable(SITE, watchKey, { games }).then(follow, (error: unknown) => {
        const refusal = refusalOf(error);
        // The last picture stays up behind the notice that the connection is lost.
        setWatching(({ remote: last }) => ({ remote: last, refusal }));
        fail(refusal.code, Number(refusal.detail.seconds ?? 0));
      });
    }

    const wake = (): void => void (document.hidden || remote?.wake());
    document.addEventListener('visibilitychange', wake, { signal });
    for (const event of ['online', 'pageshow']) addEventListener(event, wake, { signal });
    setEnded(false);
    setWatching({});
    open();
    return () => {
      leaving.abort();
      clearTimeout(retry);
      void remote?.close();
    };
  }, [watchKey]);
  return watching;
}
