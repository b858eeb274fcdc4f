import { useEffect } from 'preact/hooks';

/**
 * Keeps the screen on, where the browser allows it. A hidden page loses the lock, and WebKit grants one only after
 * a tap, so it asks again whenever it is shown or tapped without one.
 */
export function useWakeLock({ wanted }: { readonly wanted: boolean }): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    const ending = new AbortController();
    const { signal } = ending;
    let lock: WakeLockSentinel | undefined;
    const isHeld = (): boolean => !!lock && !lock.released;

    async function request(): Promise<void> {
      if (document.hidden || isHeld()) return;
      const granted = await navigator.wakeLock.request('screen').catch(() => undefined);
      if (signal.aborted || isHeld()) void granted?.release();
      else lock = granted;
    }

    void request();
    for (const type of ['visibilitychange', 'pointerup', 'click'])
      document.addEventListener(type, request, { signal });
    return () => {
      ending.abort();
      void lock?.release();
    };
  }, [wanted]);
}
