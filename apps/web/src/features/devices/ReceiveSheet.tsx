import { useState } from 'preact/hooks';
import { SITE } from '../../shared/browser/navigation.ts';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { Fault } from './Fault.tsx';
import { isOwnLink, mergePeople, receiveTables, type Received } from './transfer.ts';

interface Props {
  readonly secret: string;
  readonly onClose: () => void;
}

function Arrived({ received, onClose }: { readonly received: Received } & Pick<Props, 'onClose'>) {
  const words = spoken('devices');
  const { tables, isStored, doubt } = received;
  const named = (name: string): string => isolate(name || spoken('home').stranger);
  return (
    <>
      <p role="status" data-testid="received">
        {words.arrived({ count: tables })}
      </p>
      {!isStored && <p class="fault">{words.notStored}</p>}
      {doubt ? (
        <>
          <p>{words.samePerson({ came: named(doubt.came.name), here: named(doubt.here.name) })}</p>
          <Button
            id="same-person"
            look="primary wide"
            onClick={() => {
              mergePeople(doubt.came.id, doubt.here.id);
              onClose();
            }}
          >
            {words.same}
          </Button>
          <Button id="two-people" look="wide" onClick={onClose}>
            {words.different}
          </Button>
        </>
      ) : (
        <Button id="see-tables" look="primary wide" onClick={onClose}>
          {words.seeTables}
        </Button>
      )}
    </>
  );
}

/** Nothing is asked of the server before the tap, so a preview of the link cannot spend it. */
export function ReceiveSheet({ secret, onClose }: Props) {
  const words = spoken('devices');
  const [received, setReceived] = useState<Received>();
  const { busy, refusal, run } = useAttempt();

  function body() {
    if (received) return <Arrived received={received} onClose={onClose} />;
    if (isOwnLink(secret)) return <p data-testid="own-link">{words.ownLink}</p>;
    if (refusal?.code.startsWith('transfer-')) return <Fault refusal={refusal} />;
    return (
      <>
        <p>{words.receiveHelp}</p>
        <Fault refusal={refusal} />
        <button
          type="button"
          class="button primary wide"
          data-testid="receive"
          aria-disabled={busy}
          onClick={() => run(() => receiveTables(SITE, secret).then(setReceived))}
        >
          {words.receive}
        </button>
        <p class="muted">{words.receiveInApp}</p>
      </>
    );
  }

  return (
    <Sheet name="receive" title={words.receiveTitle} onClose={onClose}>
      {body()}
    </Sheet>
  );
}
