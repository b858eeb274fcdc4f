import { describeServer } from '@facedown/client/routes';
import { useEffect, useState } from 'preact/hooks';
import { awaitedLanguage } from '../../shared/browser/language.ts';
import { SITE } from '../../shared/browser/navigation.ts';
import { hasOfflineCopy, STORED_LANGUAGES } from '../../shared/browser/upgrade.ts';
import { sentences, spaceAfter } from '../../shared/words/grammar.ts';
import { refusalOf } from '../../shared/words/refusals.ts';
import { spoken } from '../../shared/words/locale.ts';
import './offline.css';

const RETRY_MS = 5000;

/** True while the server does not answer and the device has a copy to play from. */
function useIsOffline(): boolean {
  const [isOffline, setOffline] = useState(!!STORED_LANGUAGES);
  useEffect(() => {
    async function look(): Promise<void> {
      if (document.hidden || !(await hasOfflineCopy())) return;
      await describeServer(SITE).then(
        () => setOffline(false),
        (error: unknown) => setOffline(refusalOf(error).code === 'unreachable'),
      );
    }
    const listening = new AbortController();
    for (const type of ['online', 'offline', 'visibilitychange'])
      addEventListener(type, look, { signal: listening.signal });
    const timer = isOffline ? setInterval(look, RETRY_MS) : undefined;
    void look();
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, [isOffline]);
  return isOffline;
}

/** For the home page. */
export function OfflineNote() {
  const words = spoken('offline');
  if (!useIsOffline()) return null;
  return (
    <p class="muted offline-note" role="status" data-testid="offline">
      <strong>{words.title}</strong>
      {spaceAfter(words.title)}
      {sentences(words.works, awaitedLanguage.value && words.language)}
    </p>
  );
}
