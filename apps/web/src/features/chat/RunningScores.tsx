import { contextOf, isScored, settled } from '../../board/context.ts';
import { roundLine } from '../../board/lines.ts';
import { standings } from '../../board/panels/Scorecard.tsx';
import { SideName } from '../../board/panels/SideMark.tsx';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { ShownMatch } from '../room/room.ts';

/** Each player's or side's total, best first, with their last round. */
export function RunningScores({ game, ui, frame, occupants, own }: ShownMatch & { readonly own?: number }) {
  const table = contextOf(frame, settled(ui, ui.blank, frame), {
    game,
    occupants,
    large: false,
    live: false,
  });
  const rows = standings(ui, table);
  const played = Math.max(...rows.map(({ scores }) => scores.length));
  const hasLast = played > 1;
  return (
    <div class="running" role="group" aria-label={spoken('board').scores} tabIndex={0}>
      <table data-testid="running-scores">
        <thead>
          <tr>
            <th scope="col">{roundLine(ui, table)}</th>
            {hasLast && <th scope="col">{`${ui.words().round} ${played}`}</th>}
            <th scope="col">{spoken('board').total}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ side, seats, total, scores, leads }) => (
            <tr key={seats[0]} class={seats.some((seat) => seat === own) ? 'own' : undefined}>
              <th scope="row">
                {side !== undefined && <SideName side={side} />}
                {seats.map((seat) => (
                  <span
                    key={seat}
                    class={!isScored(table) && frame.waiting.includes(seat) ? 'awaited' : undefined}
                  >
                    <Avatar look={occupants[seat]?.look ?? seat} bot={occupants[seat]?.bot} size={24} />
                    <bdi>{occupants[seat]?.name}</bdi>
                  </span>
                ))}
              </th>
              {hasLast && <td>{leftToRight(scores[played - 1] ?? '')}</td>}
              <td>
                {leads && <Icon name="crown" />}
                {leftToRight(total)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
