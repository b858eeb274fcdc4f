import { allSeats, at, type Seat } from '@facedown/engine';
import { ROUTINES, type Routine, type Routines } from '@facedown/games/routines';
import { Avatar, Picture, spoken, type Action, type Panel } from '../../board/kit.ts';
import { routineArt } from './art.ts';
import { opening, type Local, type RoutinesTable } from './choosing.ts';
import { Notebook } from './Notebook.tsx';
import './sheets.css';
import { routineName } from './words.ts';

type Sheet = Omit<Panel<Routines, Local>, 'close'>;

function RoutinePicture({ routine, out = false }: { readonly routine: Routine; readonly out?: boolean }) {
  return (
    <span class={out ? 'routine-picture ruled-out' : 'routine-picture'}>
      <Picture art={routineArt(routine)} width={52} height={38} />
      {out && <span class="spoken-only">{spoken('routines').notebook.ruledOut}</span>}
    </span>
  );
}

function Ten({ own, ruledOut = [] }: { readonly own?: Routine; readonly ruledOut?: readonly Routine[] }) {
  return (
    <ul class="ten-routines">
      {ROUTINES.map((routine) => (
        <li key={routine} aria-current={routine === own}>
          <RoutinePicture routine={routine} out={ruledOut.includes(routine)} />
          <span>
            {routine === own && <b>{spoken('routines').yours} </b>}
            {routineName(routine)}
          </span>
        </li>
      ))}
    </ul>
  );
}

function whom(table: RoutinesTable): Sheet {
  const words = spoken('routines');
  const { players } = table.view.shared;
  const others = allSeats(players.length).filter((seat) => seat !== table.seat);
  return {
    id: 'whom',
    title: words.whom,
    body: () => <p class="muted">{words.stakes[table.view.shared.rules.guessPenalty]}</p>,
    choices: others.map((seat) => ({
      id: `guess-at-${seat}`,
      label: words.suspect({ name: table.name(seat), clues: at(players, seat).notes.length }),
      picture: (
        <Avatar look={table.occupants[seat]?.look ?? seat} bot={table.occupants[seat]?.bot} size={32} />
      ),
      effect: opening(table, seat),
    })),
  };
}

/** A seat's notebook over the ten routines, which are buttons whenever a guess is allowed. */
function notebookOf(table: RoutinesTable, target: Seat): Sheet {
  const words = spoken('routines');
  const { shared, own } = table.view;
  const { ruledOut } = at(shared.players, target);
  const name = table.name(target);
  const guessing = table.allows({ type: 'guess', target, routine: 1 });
  const guess = (routine: Routine): Action<Routines, Local> => ({
    id: `routine-${routine}`,
    label: routine === own?.routine ? `${words.yours} ${routineName(routine)}` : routineName(routine),
    picture: <RoutinePicture routine={routine} out={ruledOut.includes(routine)} />,
    effect: {
      ...opening(table, undefined),
      move: { type: 'guess', target, routine },
      confirm: {
        title: words.confirmGuess.title({ name, routine: routineName(routine) }),
        text: words.confirmGuess.text({ stakes: words.stakes[shared.rules.guessPenalty] }),
        yes: words.confirmGuess.yes,
      },
    },
  });
  return {
    id: 'notebook',
    title: words.notebook.title({ name }),
    body: () => (
      <>
        <Notebook table={table} seat={target} />
        <h3 class="routines-heading">{guessing ? words.notebook.guess : words.tenRoutines}</h3>
        {!guessing && <Ten own={own?.routine} ruledOut={ruledOut} />}
      </>
    ),
    choices: guessing ? ROUTINES.map(guess) : undefined,
  };
}

function tenRoutines({ view }: RoutinesTable): Sheet {
  const words = spoken('routines');
  return {
    id: 'routines',
    title: words.tenRoutines,
    body: () => (
      <>
        <p class="muted">{words.tenIntro}</p>
        <Ten own={view.own?.routine} />
        <p class="muted">{words.tenNotes}</p>
      </>
    ),
  };
}

export function panel(table: RoutinesTable): Panel<Routines, Local> | undefined {
  const { sheet } = table.local;
  if (sheet === undefined) return undefined;
  const open =
    sheet === 'whom' ? whom(table) : sheet === 'routines' ? tenRoutines(table) : notebookOf(table, sheet);
  return { ...open, close: opening(table, undefined) };
}
