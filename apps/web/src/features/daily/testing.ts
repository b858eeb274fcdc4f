import type { PracticeSpec } from '@facedown/practice';
import { dealOn } from './deal.ts';

/** The day's deal as the page opens it, with the player's name. */
export function namedDealOn(day: string): PracticeSpec {
  const spec = dealOn(day);
  return { ...spec, players: spec.players.with(0, { name: 'Ada', bot: '' }) };
}
