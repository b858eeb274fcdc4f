import { around, middleOf, pageOf, seatedPieces, type Surface } from '../../../board/kit.ts';
import { groupsShown, isDrafting } from '../draft.ts';
import { layOut } from '../layout.ts';
import type { InteractivePiece, BoardContext } from '../local.ts';
import { progressOf } from '../progress.ts';
import { contractPieces, toolPieces } from './contract.tsx';
import { editorPieces } from './editor.ts';
import { handPieces } from './hand.ts';
import { pilePieces } from './piles.ts';
import { seatPieces } from './seats.ts';

export function scene(table: BoardContext, surface: Surface): InteractivePiece[] {
  const { shared } = table.view;
  // With all cards up, every seat is drawn alike.
  const own = table.exposed ? undefined : table.view.own;
  // Counting the card that is yet to be drawn keeps the table still from one turn to the next.
  const held = own ? own.hand.length + (own.drawn ? 0 : 1) : 0;
  const groups = groupsShown(table);
  const bySeat = shared.players.map((_, seat) => groups.filter((group) => group.seat === seat));
  const layout = layOut(surface, {
    seatCount: shared.players.length,
    viewer: own?.seat,
    large: table.large,
    down: own?.contract === '',
    held,
    groups: Math.max(...bySeat.map(({ length }) => length)),
    laid: Math.max(...bySeat.map((each) => each.flatMap(({ cards }) => cards).length)),
    exposed: table.exposed !== undefined,
  });
  const { zoom, mine } = layout;
  if (own && table.local.open?.kind === 'editor') return editorPieces(table, own.contract, surface, layout);

  const progress = isDrafting(table.local) ? undefined : progressOf(own);
  const seats = seatedPieces(table, layout, pageOf(table, layout), (seat, place): InteractivePiece[] => {
    const area = mine && seat === own?.seat ? mine.seat : place;
    return [
      // Where a card flies to as it joins a closed hand, and from as it leaves.
      { id: `held-${seat}`, ...around(middleOf(area), { width: 30 * zoom, height: 42 * zoom }) },
      ...(own && progress && seat === own.seat
        ? contractPieces(table, own, progress, area, layout.text)
        : seatPieces(table, seat, area, layout)),
    ];
  });
  if (!own || !mine) return [...pilePieces(table, layout), ...seats];
  return [
    ...pilePieces(table, layout),
    ...seats,
    ...toolPieces(table, own, mine.tools),
    { id: 'hand', ...mine.hand },
    ...handPieces(table, mine.hand, layout),
  ];
}
