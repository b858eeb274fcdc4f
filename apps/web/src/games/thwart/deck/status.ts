import { handsAssured, type ThwartOptions } from '@facedown/games/thwart';
import { sentences, spoken } from '../../../board/kit.ts';

/** How many hands so many contracts will last, or how many more are needed to deal at all. */
export function lastingLine(
  count: number,
  players: number,
  { hands, reuseContracts }: Pick<ThwartOptions, 'hands' | 'reuseContracts'>,
): string {
  const { status } = spoken('thwartDeck');
  if (count < players) return status.tooFew({ count: players - count, players });
  const assured = handsAssured(count, players);
  if (assured >= hands) return status.enough({ count, hands, players });
  const short = status.short({ count, assured, hands, players });
  return sentences(short, reuseContracts && status.reused);
}
