import type { GameTypes, Progress, Seat } from '@facedown/engine';
import { commas, noted, sentences } from '../shared/words/grammar.ts';
import { spoken } from '../shared/words/locale.ts';
import type { GameUi, BoardContext } from './gameUi.ts';
import { isScored, sideAt } from './context.ts';

export function refusalLine<K extends GameTypes>(ui: GameUi<K>, code: string): string {
  const words = spoken('board');
  const known = new Map<string, string>(Object.entries({ ...words.refusals, ...ui.words().refusals }));
  return known.get(code) ?? words.failed;
}

export function waitingLine<K extends GameTypes>(table: BoardContext<K>): string {
  return spoken('board').waitingFor({
    count: table.waiting.length,
    names: table.waiting.map(table.name),
  });
}

export function winnerLine<K extends GameTypes>(table: BoardContext<K>): string {
  const { result, seat, name } = table;
  const winners = result?.winners ?? [];
  const words = spoken('board');
  const [side, ...otherSides] = new Set(winners.map((winner) => sideAt(table, winner)));
  if (side !== undefined) {
    if (otherSides.length > 0) return words.sidesDraw;
    const yours = seat !== undefined && winners.includes(seat);
    return words.sideWins({ yours, number: side + 1, names: winners.map(name) });
  }
  return winners.length === 1 && winners[0] === seat
    ? words.youWin
    : words.wins({ count: winners.map(name).length, names: winners.map(name) });
}

/** Whether the match is played to a total, so that nobody knows how many rounds it will have. */
export function isOpenEnded(progress: Progress): progress is Progress & { readonly playTo: number } {
  return progress.playTo !== undefined && progress.round < progress.rounds;
}

/** `name` is what the game calls a round. */
export function progressLine(name: string, progress: Progress): string {
  const words = spoken('board');
  const { round, rounds } = progress;
  return isOpenEnded(progress)
    ? words.roundTo({ name, round, total: progress.playTo })
    : words.roundOf({ name, round, rounds });
}

export function roundLine<K extends GameTypes>(ui: GameUi<K>, { game, view }: BoardContext<K>): string {
  return progressLine(ui.words().round, game.progress(view.shared));
}

/** The awaited people who are away, and for whom no bot plays yet. */
function absentees<K extends GameTypes>({ waiting, occupants }: BoardContext<K>): Seat[] {
  return waiting.filter((seat) => occupants[seat]?.away && !occupants[seat].covered);
}

/** Every person whom the table waits for is away. */
function isStalled<K extends GameTypes>(table: BoardContext<K>): boolean {
  const { waiting, occupants } = table;
  return (
    absentees(table).length > 0 && waiting.every((seat) => occupants[seat]?.away || occupants[seat]?.bot)
  );
}

/** When a bot next steps in: as the turn clock runs out, or sooner for someone who is away. */
export function deadlineOf<K extends GameTypes>(
  table: BoardContext<K>,
  clock: number | undefined,
): number | undefined {
  const covers = isStalled(table) ? absentees(table).map((seat) => table.occupants[seat]?.coverAt) : [];
  const first = Math.min(...[clock, ...covers].map((time) => time ?? Infinity));
  return first < Infinity ? first : undefined;
}

/** What an onlooker is told in place of the game's own prompt, when someone awaited is not playing for themselves. */
function absenceLine<K extends GameTypes>(table: BoardContext<K>): string | undefined {
  const words = spoken('board');
  const { waiting, occupants, name } = table;
  const absent = absentees(table);
  const [only] = waiting;
  if (absent.length === 0) {
    return waiting.length === 1 && only !== undefined && occupants[only]?.covered
      ? words.botFor({ name: name(only) })
      : undefined;
  }
  const away = words.areAway({ count: absent.length, names: absent.map(name) });
  if (!isStalled(table)) return sentences(waitingLine(table), away);
  return sentences(away, absent.some((seat) => occupants[seat]?.coverAt) ? words.botSoon : words.noBot);
}

export function pausedLine<K extends GameTypes>(table: BoardContext<K>): string {
  const words = spoken('board');
  const away = table.waiting.filter((seat) => table.occupants[seat]?.away);
  return away.length > 0
    ? sentences(words.areAway({ count: away.length, names: away.map(table.name) }), words.pausedNoBot)
    : words.paused;
}

/** At a relaxed table the awaited person may be days away, so nobody is said to be playing. */
function relaxedLine<K extends GameTypes>(ui: GameUi<K>, table: BoardContext<K>): string {
  const words = spoken('board');
  const { acting, waiting, occupants, seat } = table;
  if (isScored(table)) return words.movesOn;
  if (acting) return ui.prompt(table);
  if (waiting.every((each) => occupants[each]?.bot || occupants[each]?.covered))
    return absenceLine(table) ?? ui.prompt(table);
  return sentences(waitingLine(table), seat !== undefined && words.mayClose);
}

export function promptLine<K extends GameTypes>(ui: GameUi<K>, table: BoardContext<K>): string {
  if (table.result) return winnerLine(table);
  if (table.relaxed) return relaxedLine(ui, table);
  if (table.acting) return isScored(table) ? spoken('board').readyPrompt : ui.prompt(table);
  return absenceLine(table) ?? (isScored(table) ? waitingLine(table) : ui.prompt(table));
}

/** A seat's name for a screen reader, with what its plate shows of its side and of the person's presence. */
export function seatLabel<K extends GameTypes>(table: BoardContext<K>, seat: Seat): string {
  const words = spoken('board');
  const { covered, away } = table.occupants[seat] ?? {};
  const side = sideAt(table, seat);
  const partner = table.seat !== undefined && table.seat !== seat && sideAt(table, table.seat) === side;
  const notes = [
    ...(side === undefined ? [] : [words.sideOfSeat({ partner, number: side + 1 })]),
    ...(covered ? [words.covered] : away ? [words.away] : []),
  ];
  return notes.length > 0 ? noted(table.name(seat), commas(notes)) : table.name(seat);
}
