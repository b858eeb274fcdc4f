import { HOME, linkTo, SITE } from '../app/navigation.ts';
import { Findings } from '../fairness/Findings.tsx';
import type { Verdict } from '../fairness/verdict.ts';
import { FAIRNESS_WORDS } from '../fairness/words.ts';
import { Link } from '../lobby/Link.tsx';
import { Preferences } from '../menu/Preferences.tsx';
import { MENU_WORDS } from '../menu/words.ts';
import { Icon } from '../parts/Icon.tsx';
import { Sheet } from '../parts/Sheet.tsx';
import { ROOM_WORDS } from '../room/words.ts';
import { spoken } from '../words/locale.ts';
import { REPLAY_WORDS } from './words.ts';

export function Download({ id, look }: { readonly id: string; readonly look: string }) {
  return (
    <a
      class={`button ${look}`}
      data-testid="download"
      href={new URL(`api/replays/${id}`, SITE).href}
      download={`facedown-${id.slice(0, 8)}.json`}
    >
      <Icon name="download" />
      {spoken(REPLAY_WORDS).download}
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
  const words = spoken(REPLAY_WORDS);
  return (
    <Sheet name="menu" title={spoken(ROOM_WORDS).menu} onClose={onClose}>
      {stopped && <p>{words.stopped}</p>}
      <h3>{words.link}</h3>
      <Link id="replay" label={words.link} to={{ page: 'replay', id }} main />
      <div class="lines">
        <Download id={id} look="item" />
        <a class="button item" data-testid="go-home" {...linkTo(HOME)}>
          <Icon name="home" />
          {spoken(MENU_WORDS).home}
        </a>
      </div>
      <Preferences others={[]} />
    </Sheet>
  );
}

export function CheckSheet({ verdict, onClose }: Props & { readonly verdict: Verdict }) {
  return (
    <Sheet name="shuffle-check" title={spoken(FAIRNESS_WORDS).outcomes[verdict.outcome]} onClose={onClose}>
      <Findings verdict={verdict} />
    </Sheet>
  );
}
