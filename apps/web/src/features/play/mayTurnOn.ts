import { SITE } from '../../shared/browser/navigation.ts';
import { obstacleHere } from '../notifications/obstacle.ts';
import { readRecord } from '../notifications/record.ts';
import { serverKey } from '../notifications/subscription.ts';

/** Whether notifications are off for this seat, and one tap could turn them on. */
export async function mayTurnOn(token: string): Promise<boolean> {
  if (obstacleHere()) return false;
  const [{ seats }, key] = await Promise.all([readRecord(SITE), serverKey(SITE)]);
  return !!key && !seats.some((seat) => seat.token === token);
}
