import { Refusal } from '@facedown/engine';
import { useEffect, useState } from 'preact/hooks';
import { SITE } from '../../shared/browser/navigation.ts';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { obstacleHere, type Obstacle } from './obstacle.ts';
import { readRecord, type DeviceRecord } from './record.ts';
import { serverKey, subscribe, unsubscribe } from './subscription.ts';
import { followPage, registerWorker } from './upkeep.ts';

export type Status = 'checking' | 'on' | 'off' | 'push-off' | Obstacle;

/** A browser that blocks a site's storage refuses it a worker too. */
function worker(): Promise<ServiceWorkerRegistration> {
  return registerWorker().catch(async () => {
    await serverKey(SITE);
    throw new Refusal('push-service-silent');
  });
}

/** Whether this device is notified for one seat, and the ways to change that. */
export function useNotifications(code: string, token: string) {
  const [status, setStatus] = useState<Status>('checking');
  const { busy, refusal, run } = useAttempt();
  const statusIn = ({ seats }: DeviceRecord): Status =>
    seats.some((seat) => seat.token === token) ? 'on' : 'off';

  /** It says "on" only once the browser and the server have both confirmed it. */
  async function check(): Promise<Status> {
    if (!(await serverKey(SITE))) return 'push-off';
    const obstacle = obstacleHere();
    if (obstacle) return obstacle;
    if (Notification.permission !== 'granted' || statusIn(await readRecord(SITE)) === 'off') return 'off';
    return statusIn(await subscribe(await worker()));
  }

  async function turnOn(): Promise<void> {
    // Safari asks only if nothing has been awaited since the tap.
    const permission = await Notification.requestPermission();
    if (permission === 'denied') return setStatus('denied');
    if (permission !== 'granted') throw new Refusal('push-not-allowed');
    const registration = await worker();
    setStatus(statusIn(await subscribe(registration, { code, token })));
    followPage(registration);
  }

  async function turnOff(): Promise<void> {
    setStatus(statusIn(await unsubscribe(await worker(), (seat) => seat.token === token)));
  }

  const recheck = (): Promise<void> => run(async () => setStatus(await check()));
  useEffect(() => void recheck(), [token]);
  return { status, busy, refusal, recheck, turnOn: () => run(turnOn), turnOff: () => run(turnOff) };
}
