import { at, type Seat } from '@facedown/engine';
import type { Rect } from '@facedown/renderer';
import { around, cutTop, middleOf } from '../../../board/geometry.ts';
import { spoken } from '../../../words/locale.ts';
import type { Spot, Table } from '../local.ts';
import { contractLine } from '../phrases.ts';
import { WORDS } from '../words/index.ts';
import { bodySpots } from './holdings.ts';
import { headed, headSpots } from './seats.ts';

export function closeUp(table: Table, seat: Seat, area: Rect): Spot[] {
  const { labels } = spoken(WORDS);
  const { down, won } = at(table.view.shared.players, seat);
  const contract = down
    ? won.at(-1)
    : (table.exposed?.[seat]?.own ?? (seat === table.seat ? table.view.own : undefined))?.contract;
  const text = contract ? contractLine(contract) : labels.secret;
  const tray = around(middleOf(area), {
    width: area.width,
    height: Math.min(area.height, area.width * (down || table.exposed ? 1.15 : 0.7)),
  });
  const [head, rest] = headed(tray, Math.round(area.width / 10.5));
  const [caption, body] = cutTop(rest, table.large ? 56 : 46);
  return [
    { id: 'large-area', ...tray },
    ...headSpots(table, seat, head, 'large-'),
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
    ...bodySpots(table, seat, body, area.width / 5.5, 'large-'),
  ];
}
