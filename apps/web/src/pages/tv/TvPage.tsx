import { useState } from 'preact/hooks';
import { pairedKey, unpair } from '../../features/pairing/screen.ts';
import { SITE } from '../../shared/browser/navigation.ts';
import { addressOf } from '../../shared/browser/route.ts';
import { usePart } from '../../shared/browser/upgrade.ts';
import { Waiting } from '../../shared/ui/MessagePage.tsx';
import { withMessages } from '../../shared/words/locale.ts';
import './pairing-screen.css';
import { PairingScreen } from './PairingScreen.tsx';
import { ScreenControls } from './ScreenControls.tsx';

/** `linkedKey` is the spectator key in the page's address. */
export function TvPage({ linkedKey }: { readonly linkedKey: string | undefined }) {
  const [key, setKey] = useState(() => linkedKey ?? pairedKey());
  const [hasEnded, setEnded] = useState(false);
  // It loads while the code is on show.
  const part = usePart('television', () => withMessages(['table', 'television'], import('./Television.tsx')));

  function leave(left: string, why: 'ended' | 'asked'): void {
    unpair(left);
    history.replaceState(history.state, '', addressOf({ page: 'tv' }, SITE));
    setEnded(why === 'ended');
    setKey(undefined);
  }

  return (
    <>
      {!key && <PairingScreen hasEnded={hasEnded} onPaired={setKey} />}
      {key && (part ? <part.Television watchKey={key} onEnded={() => leave(key, 'ended')} /> : <Waiting />)}
      <ScreenControls onUnpair={key ? () => leave(key, 'asked') : undefined} />
    </>
  );
}
