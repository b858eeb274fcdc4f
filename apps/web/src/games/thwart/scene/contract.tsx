import { at } from '@facedown/engine';
import { cardsWon, type ContractProgress, type Own } from '@facedown/games/thwart';
import type { Rect } from '@facedown/renderer';
import { clamp, commas, cutTop, Icon, inset, spoken } from '../../../board/kit.ts';
import { PARCHMENT, wonArt } from '../art/cards.ts';
import { contractArt } from '../art/groups.ts';
import { sortArt } from '../art/signs.ts';
import { sorted, type InteractivePiece, type BoardContext } from '../local.ts';
import { contractLine } from '../phrases.ts';

/** The viewer's Thwart card: what it asks for in words, and in cards with those that they hold filled in. */
export function contractPieces(
  table: BoardContext,
  own: Own,
  progress: ContractProgress,
  area: Rect,
  size: number,
): InteractivePiece[] {
  const words = spoken('thwart');
  const text = contractLine(own.contract);
  const status =
    progress.missing === 0 ? words.contract.met : words.contract.missing({ count: progress.missing });
  const inside = inset(area, 7, 5);
  const most = clamp(1, Math.floor((inside.height - (inside.width < 220 ? 43 : 21)) / size - 1.29), 3);
  const lines = Math.min(most, Math.ceil((text.length * size * 0.5) / inside.width));
  const [top, picture] = cutTop(inside, Math.round(size * (1.25 + lines * 1.02)));
  return [
    {
      id: 'contract',
      ...area,
      art: PARCHMENT,
      label: commas([words.contract.title, text, status]),
      tap: { local: { ...table.local, open: { kind: 'contract' } } },
    },
    {
      id: 'contract-progress',
      ...cutTop(picture, picture.height > 30 && inside.width >= 220 ? 3 : 0)[1],
      art: contractArt(own.contract, progress),
    },
    {
      id: 'contract-words',
      ...top,
      content: (
        <div class="thwart-contract" style={{ fontSize: `${size}px`, '--lines': lines }} aria-hidden="true">
          <header>
            <Icon name="lock" />
            <span>{inside.width < size * 13 ? words.contract.shortest : words.contract.short}</span>
            <b class={progress.missing === 0 ? 'met' : undefined}>{status}</b>
          </header>
          <p>{text.charAt(0).toUpperCase() + text.slice(1)}</p>
        </div>
      ),
    },
  ];
}

export function toolPieces({ view, local }: BoardContext, own: Own, area: Rect): InteractivePiece[] {
  const words = spoken('thwart');
  const won = cardsWon(at(view.shared.players, own.seat), view.shared.rules);
  const by = local.sort === 'suit' ? 'rank' : 'suit';
  const [top, sort] = cutTop(area, area.height - area.width);
  return [
    {
      id: 'won',
      ...top,
      height: Math.min(top.height - 5, Math.round(top.width * 0.74)),
      art: wonArt(won),
      label: words.labels.won({ count: won }),
    },
    {
      id: 'sort',
      ...sort,
      art: sortArt(words.sort.caption),
      label: words.sort[by],
      tap: { local: sorted(local, by) },
    },
  ];
}
