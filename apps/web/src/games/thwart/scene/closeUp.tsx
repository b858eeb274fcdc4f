import { at, type Seat } from '@facedown/engine';
import type { Rect } from '@facedown/renderer';
import { around, cutTop, inset, middleOf, spoken } from '../../../board/kit.ts';
import type { InteractivePiece, BoardContext } from '../local.ts';
import { contractLine } from '../phrases.ts';
import { bodyPieces } from './holdings.ts';
import { headed, headPieces } from './seats.ts';

export function closeUp(table: BoardContext, seat: Seat, area: Rect, target: number): InteractivePiece[] {
  const { labels } = spoken('thwart');
  const { down, won } = at(table.view.shared.players, seat);
  const contract = down
    ? won.at(-1)
    : (table.exposed?.[seat]?.own ?? (seat === table.seat ? table.view.own : undefined))?.contract;
  const text = contract ? contractLine(contract) : labels.secret;
  const tray = around(middleOf(area), {
    width: area.width,
    height: Math.min(area.height, area.width * (down || table.exposed ? 1.15 : 0.7)),
  });
  const [head, rest] = headed(tray, Math.round(Math.min(area.width, area.height * 1.1) / 10.5));
  const [caption, body] = cutTop(rest, table.large ? 56 : 46);
  return [
    { id: 'large-area', ...tray },
    ...headPieces(table, seat, head, 'large-'),
    {
      id: 'large-contract',
      ...caption,
      label: text,
      content: (
        <p class="thwart-caption" aria-hidden="true">
          {text}
        </p>
      ),
    },
    ...bodyPieces(table, seat, inset(body, 3), area.width / 5.5, target, 'large-'),
  ];
}
