import { HOME, linkTo, SITE } from '../../shared/browser/navigation.ts';
import { Findings } from '../../features/fairness/Findings.tsx';
import type { Verdict } from '../../features/fairness/verdict.ts';
import { Link } from '../../features/lobby/Link.tsx';
import { Preferences } from '../../features/menu/Preferences.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { spoken } from '../../shared/words/locale.ts';

export function Download({ id, look }: { readonly id: string; readonly look: string }) {
  return (
    <a
      class={`button ${look}`}
      data-testid="download"
      href={new URL(`api/replays/${id}`, SITE).href}
      download={`facedown-${id.slice(0, 8)}.json`}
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
  onClose,
}: Props & { readonly id: string; readonly stopped: boolean }) {
  const words = spoken('replay');
  return (
    <Sheet name="menu" title={spoken('room').menu} onClose={onClose}>
      {stopped && <p>{words.stopped}</p>}
      <h3>{words.link}</h3>
      <Link id="replay" label={words.link} to={{ page: 'replay', id }} main />
      <div class="lines">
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
