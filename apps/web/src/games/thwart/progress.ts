import { progressToward, type ContractProgress, type Own } from '@facedown/games/thwart';

const known = new WeakMap<Own, ContractProgress>();

/** How near a hand is to its contract, unless that is down. It is a search, so it is done once for each view. */
export function progressOf(own: Own | undefined): ContractProgress | undefined {
  if (!own?.contract) return undefined;
  const progress = known.get(own) ?? progressToward(own.hand, own.contract);
  known.set(own, progress);
  return progress;
}
