import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import type { InRoom } from '../room/room.ts';
import { useServerFacts } from './serverFacts.ts';
import { TitleSheet } from './sheets.ts';

/** How long this table lasts if nobody comes. */
function Kept({ room }: InRoom) {
  const facts = useServerFacts();
  const days = room.now.table.settings.title || room.relaxed ? facts?.keepTitledDays : facts?.keepDays;
  return (
    <span class="muted kept" data-testid="kept">
      {days !== undefined && spoken('lobby').kept({ days })}
    </span>
  );
}

/** The title and how long the table is kept. For the owner it is the button that sets the title. */
export function TableTitle({ room }: InRoom) {
  const { title } = room.now.table.settings;
  const words = spoken('lobby');
  const caption = (
    <span class="caption">
      {title ? (
        <strong class="titled" data-testid="table-title">
          <bdi>{title}</bdi>
        </strong>
      ) : (
        room.owning && <strong>{words.nameTable}</strong>
      )}
      <Kept room={room} />
    </span>
  );
  if (!room.owning) return <div class="setting">{caption}</div>;
  return (
    <button
      type="button"
      class="button item table-title"
      data-testid="edit-title"
      aria-haspopup="dialog"
      onClick={() => room.show(<TitleSheet room={room} />)}
    >
      {title && <span class="spoken-only">{words.renameTable}</span>}
      <Icon name="pencil" />
      {caption}
    </button>
  );
}
