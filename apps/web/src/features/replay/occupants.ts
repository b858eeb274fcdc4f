import type { MatchRecord } from '@facedown/engine';
import type { Occupant } from '../../board/feed.ts';

/** A record does not say who was a bot, but it says who made each move. */
export function occupantsIn({ names, steps }: MatchRecord): Occupant[] {
  return names.map((name, seat) => {
    const movers = steps.flatMap((step) => (step.by !== 'host' && step.seat === seat ? [step.by] : []));
    const bot = movers.length > 0 && movers.every((by) => by === 'bot');
    return { name, look: seat, bot, away: false, covered: false };
  });
}
