import type { BoardContext, GameUi } from '../../board/gameUi.ts';
import { isScored } from '../../board/context.ts';
import { Face } from '../../board/panels/Breakdowns.tsx';
import { standings } from '../../board/panels/Scorecard.tsx';
import { SideName } from '../../board/panels/SideMark.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';

const FEW = 4;

export interface TableProps {
  readonly ui: GameUi;
  readonly table: BoardContext;
}

/** The match totals, best first. */
export function Totals({ ui, table }: TableProps) {
  const rows = standings(ui, table);
  const isAwaited = (seat: number) => table.waiting.includes(seat) && !isScored(table);
  const inTeams = rows[0]?.side !== undefined;
  const areFew = !inTeams && rows.length <= FEW;
  return (
    <ol
      class="television-totals"
      data-few={areFew ? '' : undefined}
      aria-label={spoken('board').scores}
      data-testid="totals"
    >
      {rows.flatMap(({ side, seats, total, leads }) => {
        const figure = <b>{leftToRight(total)}</b>;
        const crown = leads && <Icon name="crown" />;
        const people = seats.map((seat) => (
          <li
            key={seat}
            data-awaited={isAwaited(seat) ? '' : undefined}
            data-member={inTeams ? '' : undefined}
          >
            <span class="television-crowned">
              <Face table={table} seat={seat} size={inTeams ? 40 : areFew ? 96 : 56} />
              {!inTeams && crown}
            </span>
            <bdi>{table.occupants[seat]?.name}</bdi>
            {!inTeams && figure}
          </li>
        ));
        if (side === undefined) return people;
        return [
          <li key={`side ${side}`} data-side={side}>
            <SideName side={side} />
            {figure}
          </li>,
          ...people,
        ];
      })}
    </ol>
  );
}
