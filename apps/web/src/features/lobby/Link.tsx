import { useRef, useState } from 'preact/hooks';
import { SITE } from '../../shared/browser/navigation.ts';
import { addressOf, type Route } from '../../shared/browser/route.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Button } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { publicAddressOf } from './invitation.ts';
import './link.css';
import { QrCode } from './QrCode.tsx';
import { tryAnotherAddress, useServerFacts } from './serverFacts.ts';

const COPIED_MS = 2500;
/** A QR code of a longer link is too fine for a phone to read off another. */
const LONGEST_IN_QR = 600;

/** Plain http has no clipboard, but the old command still copies a selection there. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand('copy');
  }
}

interface Props {
  /** The prefix of the test ids. */
  readonly id: string;
  readonly label: string;
  readonly to: Route;
  /** The link that the screen is about: it is highlighted, and says who can open it. */
  readonly main?: boolean;
  readonly qrFirst?: boolean;
}

/** A link as selectable text, with ways to pass it on. */
export function Link({ id, label, to, main = false, qrFirst = false }: Props) {
  const words = spoken('invite');
  const share = useServerFacts()?.share;
  const { site, reach } = publicAddressOf(SITE, share);
  const address = addressOf(to, site);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const [qr, setQr] = useState(qrFirst);

  async function copyIt(): Promise<void> {
    const done = !!field.current && (await copy(field.current));
    setCopied(done);
    if (done) setTimeout(() => setCopied(undefined), COPIED_MS);
  }

  return (
    <div class="stack link">
      {qr && <QrCode address={address} label={words.qr} />}
      <input
        ref={field}
        class="field"
        readOnly
        dir="ltr"
        data-testid={`${id}-link`}
        aria-label={label}
        value={address}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="buttons">
        <Button
          id={`${id}-copy`}
          icon={copied ? 'check' : 'copy'}
          look={main ? 'primary' : ''}
          onClick={copyIt}
        >
          <span aria-live="polite">{copied ? words.copied : words.copy}</span>
        </Button>
        {'share' in navigator && (
          // It rejects when the person changes their mind.
          <Button
            id={`${id}-share`}
            icon="share"
            onClick={() => navigator.share({ url: address }).catch(() => {})}
          >
            {words.share}
          </Button>
        )}
        {address.length <= LONGEST_IN_QR && (
          <button
            type="button"
            class="button round"
            data-testid={`${id}-qr`}
            aria-label={words.qr}
            title={words.qr}
            aria-pressed={qr}
            onClick={() => setQr(!qr)}
          >
            <Icon name="qr" />
          </button>
        )}
      </div>
      {copied === false && <p role="alert">{words.copyByHand}</p>}
      {main && reach !== 'anywhere' && (
        <p class="muted reach" data-testid="reach" data-reach={reach}>
          <Icon name="warning" />
          {words.reach[reach]}
        </p>
      )}
      {main && share?.others && (
        <Button id="another-address" icon="again" look="item" onClick={tryAnotherAddress}>
          {words.anotherAddress}
        </Button>
      )}
    </div>
  );
}
