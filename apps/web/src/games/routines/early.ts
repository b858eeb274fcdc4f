import type { Card, Move } from '@facedown/games/routines';
import type { EarlyMotion } from '@facedown/renderer';
import { BACK } from './art.ts';
import { loserOf, type RoutinesTable } from './choosing.ts';
import { handId } from './hand.ts';
import { routineCard } from './plaques.ts';

export function earlyMotions(table: RoutinesTable, move: Move): EarlyMotion[] {
  const { shared, own } = table.view;
  if (!own) return [];
  // Of two like cards, the second is the one that leaves.
  const inHand = (card: Card) => handId(card, own.hand.lastIndexOf(card) - own.hand.indexOf(card));
  switch (move.type) {
    case 'play':
      return [{ from: inHand(move.card), to: `cell-${move.cell}` }];
    case 'give':
      return [{ from: inHand(move.card), to: `seat-${loserOf(table)}` }];
    case 'keep':
      return own.drawn ? [{ from: inHand(own.drawn) }] : [];
    case 'draw':
    case 'makeDraw': {
      const to = `seat-${move.type === 'draw' ? own.seat : loserOf(table)}`;
      return shared.pileSize + shared.coveredSize > 0
        ? [{ from: 'pile', to, ghost: BACK }]
        : [{ from: 'draw-pile' }];
    }
    case 'guess':
      return [{ from: 'routine', to: `seat-${move.target}`, ghost: routineCard('', '', move.routine) }];
    default:
      return [{ from: 'routine', turns: true }];
  }
}
