import { useEffect } from 'preact/hooks';

/** Keeps the screen on, where the browser allows it. A hidden page loses the lock, so it asks again when shown. */
export function useWakeLock({ wanted }: { readonly wanted: boolean }): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => undefined);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
