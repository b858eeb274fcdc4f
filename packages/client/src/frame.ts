import { allSeats, type Game, type GameEvent, type Result, type Seat, type View } from '@facedown/engine';
import { decodeEvents, gameStateIn, type TableView, type RoomState } from '@facedown/protocol';

/** One step of a match as one client has it. */
export interface Frame {
  readonly match: number;
  readonly step: number;
  readonly view: View;
  /** What led here from the step before. Empty after joining or reconnecting. */
  readonly events: readonly GameEvent[];
  /** False if this client missed the step, so that `events` is empty whatever happened. */
  readonly heard?: boolean;
  readonly waiting: readonly Seat[];
  readonly result: Result | undefined;
  /** The seats that were dealt to bots and are still theirs. */
  readonly bots?: readonly Seat[];
}

/** The decoded state as plain data. `heard` says whether the patch that brought this step was received. */
export function readFrame(
  state: RoomState,
  table: TableView,
  game: Game,
  { seat, heard }: { seat: Seat | undefined; heard: boolean },
): Frame | undefined {
  const gameState = gameStateIn(state, game);
  if (!gameState) return undefined;
  const mine = seat === undefined ? undefined : gameState.seats[seat];
  const bots = table.members.filter(({ bot, gone }) => bot && !gone).map(({ id }) => table.seats.indexOf(id));
  return {
    match: table.match,
    step: state.step,
    view: { shared: gameState.shared.toJSON(), own: mine?.own.toJSON() as View['own'] },
    events: heard ? [...decodeEvents(game, state.events), ...decodeEvents(game, mine?.events)] : [],
    heard,
    waiting: allSeats(table.seats.length).filter((each) => state.waiting & (1 << each)),
    result: table.phase === 'over' ? { scores: table.scores, winners: table.winners } : undefined,
    bots: bots.filter((each) => each >= 0),
  };
}
