// From a spec to a saved match, and from that to the state of a table.
import { recordedOptions, Refusal, replay, type Game, type Position, type Step } from '@facedown/engine';
import { addBot, addPerson, bindChoices, closeMatch, emptyTable, openMatch, rename } from '@facedown/table';
import type { TableState } from '@facedown/table';
import { SAVED_FORMAT, type SavedMatch } from './saved-match.ts';
import type { PracticeSetup, PracticeSpec } from './spec.ts';

/** Stands for the token of the table's one person. */
export const PERSON = 'person';

export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Each member's id is their seat. */
export function lobbyOf(game: Game, { options, players }: PracticeSetup, seed: string): TableState {
  let state: TableState = { ...emptyTable(game.id, { watchKey: '', seed }), options: { [game.id]: options } };
  for (const [seat, { name, bot }] of players.entries()) {
    state = bot ? addBot(state, bot) : addPerson(state, name ?? '', PERSON);
    if (bot && name) state = rename(state, seat, name);
  }
  return bindChoices(state, [game]);
}

/** Throws a `Refusal` if the spec cannot be played. */
export function deal(game: Game, spec: PracticeSpec, number: number): SavedMatch {
  const levels = spec.players.map(({ bot }) => bot);
  if (levels.filter((level) => !level).length !== 1) throw new Refusal('bad-request', { field: 'players' });
  const id = `practice-${randomHex(16)}`;
  const { header } = openMatch(lobbyOf(game, spec, randomHex(32)), game, id, new Map());
  // A record tells people from bots by who made each move.
  const steps = (spec.steps ?? []).map((step): Step =>
    step.by === 'host' ? step : { ...step, by: levels[step.seat] ? 'bot' : 'person' },
  );
  return {
    format: SAVED_FORMAT,
    id,
    number,
    header: { ...header, shuffle: spec.shuffle ?? header.shuffle },
    levels,
    ...(spec.tag && { tag: spec.tag }),
    script: spec.script ?? [],
    steps,
    given: steps.length,
    tookBack: false,
  };
}

export function setupOf(game: Game, { header, levels, tag }: SavedMatch): PracticeSetup {
  return {
    game: header.game,
    rulesVersion: header.rulesVersion,
    options: recordedOptions(game, header),
    players: levels.map((bot, seat) => ({ name: header.names[seat], bot })),
    ...(tag && { tag }),
  };
}

/** The table that a saved match is on. Throws a `RecordFault` if the match cannot be replayed. */
export function tableStateOf(game: Game, saved: SavedMatch): TableState {
  const { id, number, header, steps, levels } = saved;
  let last: Position | undefined;
  for (const position of replay(game, header, steps)) last = position;
  const state: TableState = {
    ...lobbyOf(game, setupOf(game, saved), header.shuffle.serverSeed),
    matches: number,
    match: { id, seats: [...levels.keys()], heldFrom: levels.map(() => 0), over: false },
  };
  return last?.result ? closeMatch(state, last.result, randomHex(32)) : state;
}
