import { useEffect, useState } from 'preact/hooks';
import { HOME, linkTo, SITE } from '../../shared/browser/navigation.ts';
import { Findings } from '../../features/fairness/Findings.tsx';
import type { Verdict } from '../../features/fairness/verdict.ts';
import { Link } from '../../features/lobby/Link.tsx';
import { Preferences } from '../../features/menu/Preferences.tsx';
import { isPracticeId, loadRecord } from '../../features/practice/records.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { spoken } from '../../shared/words/locale.ts';

/** Where a record can be downloaded from. A practice match's is on this device only. */
function useRecordAddress(id: string): string | undefined {
  const [local, setLocal] = useState<string>();
  useEffect(() => {
    if (!isPracticeId(id)) return;
    const made = loadRecord(id).then((json) =>
      URL.createObjectURL(new Blob([json], { type: 'application/json' })),
    );
    made.then(setLocal, reportError);
    return () => void made.then(URL.revokeObjectURL, () => {});
  }, [id]);
  return isPracticeId(id) ? local : new URL(`api/replays/${id}`, SITE).href;
}

export function Download({ id, look }: { readonly id: string; readonly look: string }) {
  const address = useRecordAddress(id);
  return (
    <a
      class={`button ${look}`}
      data-testid="download"
      href={address}
      download={`facedown-${id.replace(/^practice-/, '').slice(0, 8)}.json`}
    >
      <Icon name="download" />
      {spoken('replay').download}
    </a>
  );
}

interface Props {
  readonly onClose: () => void;
}

export function ReplayMenu({
  id,
  stopped,
  onFork,
  onClose,
}: Props & { readonly id: string; readonly stopped: boolean; readonly onFork: () => void }) {
  const words = spoken('replay');
  return (
    <Sheet name="menu" title={spoken('room').menu} onClose={onClose}>
      {stopped && <p>{words.stopped}</p>}
      {isPracticeId(id) ? (
        <p class="muted">{words.onDevice}</p>
      ) : (
        <>
          <h3>{words.link}</h3>
          <Link id="replay" label={words.link} to={{ page: 'replay', id }} main />
        </>
      )}
      <div class="lines">
        <Button id="menu-play-from-here" icon="bot" look="item" onClick={onFork}>
          {words.playFromHere}
        </Button>
        <Download id={id} look="item" />
        <a class="button item" data-testid="go-home" {...linkTo(HOME)}>
          <Icon name="home" />
          {spoken('menu').home}
        </a>
      </div>
      <Preferences others={[]} />
    </Sheet>
  );
}

export function CheckSheet({ verdict, onClose }: Props & { readonly verdict: Verdict }) {
  return (
    <Sheet name="shuffle-check" title={spoken('fairness').outcomes[verdict.outcome]} onClose={onClose}>
      <Findings verdict={verdict} />
    </Sheet>
  );
}
