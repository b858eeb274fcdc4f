import type { Viewpoint } from '@facedown/protocol';
import type { Occupant } from '../../board/feed.ts';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';

export function viewName(viewpoint: Viewpoint, occupants: readonly Occupant[]): string {
  const words = spoken('replay');
  if (typeof viewpoint === 'number')
    return words.seatView({ name: isolate(occupants[viewpoint]?.name ?? '') });
  return viewpoint === 'all' ? words.allUp : words.spectator;
}
