import { showScreenCode } from '@facedown/protocol';
import { publicAddressOf } from '../../features/lobby/invitation.ts';
import { QrCode } from '../../features/lobby/QrCode.tsx';
import { useServerFacts } from '../../features/lobby/serverFacts.ts';
import { useScreenCode } from '../../features/pairing/screen.ts';
import { SITE } from '../../shared/browser/navigation.ts';
import { addressOf } from '../../shared/browser/route.ts';
import { Heading } from '../../shared/ui/Heading.tsx';
import { spoken } from '../../shared/words/locale.ts';

const FACE_DOWN = showScreenCode('??????');

/** Each letter on a card. The cards lie face down while there is no code. */
function CodeCards({ code }: { readonly code: string | undefined }) {
  return (
    <p
      key={code}
      class="code-cards"
      dir="ltr"
      lang="en"
      translate={false}
      data-testid={code && 'screen-code'}
    >
      {(code ? showScreenCode(code) : FACE_DOWN).split(' ').map((group, half) => (
        <span key={half}>
          {Array.from(group, (letter, place) => (
            <span key={place} class={code ? 'code-card' : 'code-card down'}>
              {code && letter}
            </span>
          ))}
        </span>
      ))}
    </p>
  );
}

interface Props {
  /** The table that this screen was showing no longer lets it watch. */
  readonly hasEnded: boolean;
  readonly onPaired: (key: string) => void;
}

/** What a television shows until somebody gives it a table. */
export function PairingScreen({ hasEnded, onPaired }: Props) {
  const words = spoken('pairing').screen;
  const { code, refusal } = useScreenCode(onPaired);
  const { site } = publicAddressOf(SITE, useServerFacts()?.share);
  const trouble = refusal && (refusal.code === 'unreachable' ? words.unreachable : words.busy);
  return (
    <main class="pairing-screen" data-screen="pairing">
      <p class="pairing-brand" lang="en">
        <img src="icon.svg" alt="" />
        Facedown
      </p>
      <Heading title={words.title} />
      <div class="pairing-ways">
        <section>
          <h2>{words.type}</h2>
          <CodeCards code={code} />
          <p>{words.typeHelp}</p>
        </section>
        <section>
          <h2>{words.scan}</h2>
          {code ? (
            <QrCode address={addressOf({ page: 'pair', code }, site)} label={words.qr} />
          ) : (
            <span class="qr down" />
          )}
        </section>
      </div>
      <p
        class="pairing-note"
        role="status"
        data-testid="pairing-note"
        data-trouble={!!trouble || hasEnded || undefined}
      >
        {trouble ?? (hasEnded ? words.ended : words.secret)}
      </p>
    </main>
  );
}
