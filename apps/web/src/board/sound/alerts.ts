import { useEffect } from 'preact/hooks';
import { preferences } from '../../shared/stored/preferences.ts';
import { spoken } from '../../shared/words/locale.ts';
import { play } from './sounds.ts';
import { useSpeaker } from './speaker.ts';

/** Announces the viewer's turn by sound, vibration and the tab's title, as far as each is wanted. */
export function useTurnAlerts({ yourTurn }: { readonly yourTurn: boolean }): void {
  const prefix = yourTurn && preferences.title.value ? `● ${spoken('board').yourTurn} · ` : '';

  useSpeaker();

  useEffect(() => {
    if (!yourTurn) return;
    play('turn');
    if (preferences.vibration.value && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }, [yourTurn]);

  useEffect(() => {
    if (!prefix) return;
    document.title = prefix + document.title;
    return () => {
      document.title = document.title.replace(prefix.trim(), '').trim();
    };
  }, [prefix]);
}
