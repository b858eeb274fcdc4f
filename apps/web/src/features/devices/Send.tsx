import { TRANSFER, transferStatus, type TransferStatus } from '@facedown/client/routes';
import { useEffect, useState } from 'preact/hooks';
import { SITE } from '../../shared/browser/navigation.ts';
import { settlePerson, type Person } from '../../shared/stored/people.ts';
import { keepName } from '../../shared/stored/person.ts';
import { places } from '../../shared/stored/places.ts';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { Link } from '../lobby/Link.tsx';
import { Fault } from './Fault.tsx';
import { transferIdOf } from './payload.ts';
import { forgetSeats, offerTables, type Offer } from './transfer.ts';

const POLL_MS = 1500;

/** It outlasts the sheet, so that opening that again shows the same link, or what became of it. */
let latest: Offer | undefined;

function isOfferOf(offer: Offer, owners: readonly Person[]): boolean {
  const ids = (people: readonly Person[]): string => JSON.stringify(people.map(({ id }) => id));
  const sent = new Set(offer.places.map(({ token }) => token));
  const own = places().filter(({ person }) => owners.some(({ id }) => id === person));
  return ids(offer.people) === ids(owners) && own.every(({ token }) => sent.has(token));
}

function useStatus({ secret }: Offer): TransferStatus {
  const [status, setStatus] = useState<TransferStatus>('waiting');
  const isSettled = status === 'received' || status === 'ended';
  useEffect(() => {
    if (isSettled) return;
    // A failed request is made again at the next tick.
    const ask = () => document.hidden || transferStatus(SITE, transferIdOf(secret)).then(setStatus, () => {});
    void ask();
    const timer = setInterval(ask, POLL_MS);
    return () => clearInterval(timer);
  }, [isSettled]);
  return status;
}

interface OfferProps {
  readonly offer: Offer;
  readonly onAgain: () => void;
  readonly onDone: () => void;
}

function Arrived({ offer, onDone }: Omit<OfferProps, 'onAgain'>) {
  const words = spoken('devices');
  const { refusal, run } = useAttempt();

  async function forget(): Promise<void> {
    await forgetSeats(SITE, offer.places);
    for (const { id } of offer.people) if (!places().some(({ person }) => person === id)) keepName(id, '');
    settlePerson();
    onDone();
  }

  return (
    <>
      <p role="status" data-testid="sent">
        {words.sent}
      </p>
      <Button id="keep-here" look="primary wide" onClick={onDone}>
        {words.keepHere}
      </Button>
      <Button id="forget-here" look="wide" onClick={() => run(forget)}>
        {words.forgetHere}
      </Button>
      <p class="muted">{words.forgetHelp}</p>
      <Fault refusal={refusal} />
    </>
  );
}

function Offered({ offer, onAgain, onDone }: OfferProps) {
  const words = spoken('devices');
  const status = useStatus(offer);
  if (status === 'received') return <Arrived offer={offer} onDone={onDone} />;
  if (status !== 'waiting') {
    return (
      <>
        <p role="status" data-testid={`link-${status}`}>
          {words[status]}
        </p>
        <Button id="new-link" look="primary wide" onClick={onAgain}>
          {words.newLink}
        </Button>
      </>
    );
  }
  return (
    <>
      <p>{words.sendHelp({ minutes: TRANSFER.lifeMs / 60_000 })}</p>
      <Link id="tables" label={words.link} to={{ page: 'home', tables: offer.secret }} main qrFirst />
      <p class="muted">{words.sendToApp}</p>
    </>
  );
}

/** Makes the link for these people's tables, and follows it until the other device has them. */
export function Send({
  owners,
  onDone,
}: {
  readonly owners: readonly Person[];
  readonly onDone: () => void;
}) {
  const { refusal, run } = useAttempt();
  const [offer, setOffer] = useState(() => (latest && isOfferOf(latest, owners) ? latest : undefined));

  function make(): void {
    setOffer(undefined);
    void run(async () => {
      latest = await offerTables(SITE, owners);
      setOffer(latest);
    });
  }
  function finish(): void {
    latest = undefined;
    onDone();
  }
  useEffect(() => void (offer || make()), []);

  if (offer) return <Offered key={offer.secret} offer={offer} onAgain={make} onDone={finish} />;
  if (!refusal) return <p role="status">{spoken('devices').making}</p>;
  return (
    <>
      <Fault refusal={refusal} />
      <Button id="new-link" look="primary wide" onClick={make}>
        {spoken('app').retry}
      </Button>
    </>
  );
}
