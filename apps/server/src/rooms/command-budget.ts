import { setTimeout as pause } from 'node:timers/promises';
import { Refusal } from '@facedown/engine';
import { LIMITS } from '../limits.ts';

const { commandsASecond: aSecond, commandBurst: burst, commandWaitMs: waitMs } = LIMITS;
const INTERVAL_MS = 1000 / aSecond;

/**
 * Paces one sender's commands, each of which may be shown to hundreds. Past a burst they wait their turn, so a program
 * that awaits each answer is slowed and never refused.
 */
export class CommandBudget {
  /** When the commands so far would all have been sent, at the steady rate. */
  #paidUntil = -Infinity;

  /** Throws a `Refusal` if too many are waiting already. */
  async spend(): Promise<void> {
    const now = performance.now();
    const paidUntil = Math.max(this.#paidUntil, now) + INTERVAL_MS;
    const wait = paidUntil - now - burst * INTERVAL_MS;
    if (wait > waitMs) throw new Refusal('too-fast');
    this.#paidUntil = paidUntil;
    if (wait > 0) await pause(wait);
  }
}
