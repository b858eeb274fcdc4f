import type { Move } from '@facedown/games/thwart';
import type { EarlyMotion } from '@facedown/renderer';
import { BACK } from './art/cards.ts';
import { drafted, type BoardContext } from './local.ts';

/** A discard is always of the selected card, and a play's cards already lie where they will stay. */
export function earlyMotions({ local }: BoardContext, move: Move): EarlyMotion[] {
  if (move.type === 'draw')
    return [{ from: move.from, to: 'hand', ghost: move.from === 'stock' ? BACK : undefined }];
  if (move.type === 'discard' && local.selected) return [{ from: local.selected, to: 'discard' }];
  return drafted(local.draft).map((from) => ({ from }));
}
