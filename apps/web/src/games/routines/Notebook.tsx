import { at, type Seat } from '@facedown/engine';
import { notebook, SIDE, type Note } from '@facedown/games/routines';
import { Cards, Picture, sentences, spoken } from '../../board/kit.ts';
import { faceArt, mapArt } from './art.ts';
import type { RoutinesTable } from './choosing.ts';
import { cardName, routineName } from './words.ts';

function Entry({ note, large }: { readonly note: Note; readonly large: boolean }) {
  const words = spoken('routines').notebook;
  const placeOf = (cell: number) =>
    words.place({ row: Math.floor(cell / SIDE) + 1, column: (cell % SIDE) + 1 });
  if (note.type === 'draw') {
    return (
      <li class="stuck">
        <span class="spoken-only">
          {words.drawSpoken({ grid: note.grid.map(cardName), mark: placeOf(note.lastCell) })}
        </span>
        <span aria-hidden="true">{words.stuck}</span>
        <Cards arts={note.grid.map((card) => faceArt(card))} width={large ? 20 : 17} columns={SIDE} />
        <Picture art={mapArt(note.lastCell)} width={30} height={30} />
      </li>
    );
  }
  return (
    <li>
      <span class="spoken-only">
        {words.playSpoken({
          card: cardName(note.card),
          under: cardName(note.under),
          place: placeOf(note.cell),
          mark: placeOf(note.lastCell),
        })}
      </span>
      <Cards arts={[faceArt(note.card)]} width={28} />
      <span aria-hidden="true">{words.on}</span>
      <Cards arts={[faceArt(note.under)]} width={28} />
      <Picture art={mapArt(note.lastCell, note.cell)} width={39} height={39} />
    </li>
  );
}

/** What everybody has seen of one seat since its routine last changed, newest first. */
export function Notebook({ table, seat }: { readonly table: RoutinesTable; readonly seat: Seat }) {
  const words = spoken('routines').notebook;
  const player = at(table.view.shared.players, seat);
  const notes = notebook(player);
  const exposed = table.exposed?.[seat]?.own;
  return (
    <div class="notebook">
      {exposed && (
        <>
          <p>{words.exposed({ routine: routineName(exposed.routine) })}</p>
          <span role="img" aria-label={exposed.hand.map(cardName).join(' ')}>
            <Cards arts={exposed.hand.map((card) => faceArt(card))} width={32} />
          </span>
        </>
      )}
      <p class="muted">
        {sentences(
          words.status({ count: player.handSize, mayChange: player.mayChange }),
          notes.length > 0 ? words.legend : words.empty,
        )}
      </p>
      {notes.length > 0 && (
        <ol>
          {notes.map((note, order) => <Entry key={order} note={note} large={table.large} />).toReversed()}
        </ol>
      )}
      {player.earlier > 0 && <p class="muted">{words.earlier({ count: player.earlier })}</p>}
    </div>
  );
}
