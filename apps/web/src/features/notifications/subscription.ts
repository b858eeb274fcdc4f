// Keeps the browser's push subscription and the server's copy of it alike. The pages and the service worker use it.
import { call } from '@facedown/client/routes';
import { chunk, Refusal } from '@facedown/engine';
import { PUSH_PLACES, type PushFacts, type Subscribed } from '@facedown/protocol';
import { changeRecord, type DeviceRecord, type NotifiedSeat } from './record.ts';

type Seat = Omit<NotifiedSeat, 'id'>;

/** A browser that cannot reach its push service may never answer. */
const TIMEOUT_MS = 20_000;

/** Asks about some seats, in as many requests as they need. */
async function callFor(site: string, path: string, body: object, seats: readonly Seat[]): Promise<string[]> {
  const answers: string[] = [];
  const proofs = seats.map(({ code, token }) => ({ code, token }));
  for (const places of chunk(proofs, PUSH_PLACES)) answers.push(await call(site, path, { ...body, places }));
  return answers;
}

export async function serverKey(site: string): Promise<string | null> {
  return (JSON.parse(await call(site, 'push')) as PushFacts).key;
}

function bytesOf(key: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(key.replaceAll('-', '+').replaceAll('_', '/')), (each) => each.charCodeAt(0));
}

/** A subscription is bound to one server key, so one made with another key is replaced. */
async function subscriptionFor(
  { pushManager }: ServiceWorkerRegistration,
  key: string,
): Promise<PushSubscription> {
  const applicationServerKey = bytesOf(key);
  const held = await pushManager.getSubscription();
  const heldKey = new Uint8Array(held?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (held && heldKey.join() === applicationServerKey.join()) return held;
  await held?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

async function tellServer(
  registration: ServiceWorkerRegistration,
  record: DeviceRecord,
  seats: readonly Seat[],
): Promise<DeviceRecord> {
  const { scope: site } = registration;
  const key = await serverKey(site);
  if (!key) throw new Refusal('push-off');
  const tooLate = new Promise<never>((_, reject) => setTimeout(reject, TIMEOUT_MS));
  const subscription = await Promise.race([subscriptionFor(registration, key), tooLate]).catch(() => {
    throw new Refusal('push-service-silent');
  });
  const { endpoint } = subscription;
  if (record.endpoint && record.endpoint !== endpoint)
    await callFor(site, 'push/unsubscribe', { endpoint: record.endpoint }, seats);
  const answers = await callFor(site, 'push/subscribe', { subscription }, seats).catch((error: Refusal) => {
    throw new Refusal(error.code, { ...error.detail, host: new URL(endpoint).host });
  });
  const ids = answers.flatMap((answer) => (JSON.parse(answer) as Subscribed).places);
  const held = seats.flatMap((seat, index) => (ids[index] ? [{ ...seat, id: ids[index] }] : []));
  return { ...record, endpoint, seats: held };
}

/** Subscribes again for every seat that is notified, and for `added`. Seats that have been lost are dropped. */
export function subscribe(registration: ServiceWorkerRegistration, added?: Seat): Promise<DeviceRecord> {
  return changeRecord(registration.scope, (record) => {
    const others = record.seats.filter(({ token }) => token !== added?.token);
    const seats = added ? [...others, added] : others;
    return seats.length > 0 ? tellServer(registration, record, seats) : record;
  });
}

/** With the last seat goes the browser's subscription. */
export function unsubscribe(
  registration: ServiceWorkerRegistration,
  isUnwanted: (seat: NotifiedSeat) => boolean,
): Promise<DeviceRecord> {
  return changeRecord(registration.scope, async (record) => {
    const unwanted = record.seats.filter(isUnwanted);
    if (unwanted.length === 0) return record;
    await callFor(registration.scope, 'push/unsubscribe', { endpoint: record.endpoint }, unwanted);
    const seats = record.seats.filter((seat) => !isUnwanted(seat));
    if (seats.length === 0) await (await registration.pushManager.getSubscription())?.unsubscribe();
    return { ...record, seats };
  });
}
