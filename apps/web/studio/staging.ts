import {
  allSeats,
  apply,
  at,
  chanceOf,
  matchSeed,
  selfPlay,
  type Game,
  type GameTypes,
  type Played,
  type Position,
  resolveOptions,
  type Options,
} from '@facedown/engine';
import { exposedAt, type Frame } from '../src/board/feed.ts';
import type { GameUi } from '../src/board/gameUi.ts';
import { TARGET } from '../src/board/layout/geometry.ts';
import { isScored, settled, contextOf } from '../src/board/context.ts';
import { frameOf, occupantsFor } from '../src/board/testing/moments.ts';

const LEAD_IN = 12;
const ATTEMPTS = 30;
const matches = new Map<string, Played<GameTypes>>();

function optionsIn(game: Game, shot: URLSearchParams): Options {
  return { ...game.short, ...JSON.parse(shot.get('options') ?? '{}') };
}

async function matchOf(game: Game, shot: URLSearchParams, attempt: number): Promise<Played<GameTypes>> {
  const fixture = {
    players: allSeats(Number(shot.get('players') ?? 4)).map((seat) =>
      seat < Number(shot.get('careless')) ? ('random' as const) : ('easy' as const),
    ),
    options: optionsIn(game, shot),
    seed: `${shot.get('seed') ?? 'studio'} ${attempt}`,
  };
  const key = JSON.stringify([game.id, fixture]);
  const played = matches.get(key) ?? selfPlay({ game, bot: await game.loadBot(), ...fixture });
  matches.set(key, played);
  return played;
}

/** How many cards the seat to act sees on a large screen. */
function bulk(game: Game, ui: GameUi, position: Position<GameTypes>): number {
  const frame = frameOf(game, position, position.waiting[0]);
  const setting = {
    game,
    occupants: occupantsFor(game.progress(frame.view.shared).sheet.length),
    large: false,
    live: false,
  };
  const table = contextOf(frame, settled(ui, ui.blank, frame), setting);
  const cards = ui.scene(table, { width: 1920, height: 1080, target: TARGET }).filter(({ face }) => face);
  return isScored(table) ? 0 : cards.length;
}

/** The first step from `from` on that has an event of this type, or at which a move of this type is made. */
function stepOf(
  game: Game,
  ui: GameUi,
  { positions, steps }: Played<GameTypes>,
  shot: URLSearchParams,
): number {
  const [wanted, from] = [shot.get('at'), Number(shot.get('from'))];
  if (wanted === 'end') return positions.length - 1;
  if (wanted === 'fullest') {
    const bulks = positions.slice(0, -1).map((position) => bulk(game, ui, position));
    return bulks.lastIndexOf(Math.max(...bulks));
  }
  return positions.findIndex(
    ({ step, events, state }) =>
      step >= from &&
      game.progress(game.shared(state)).round >= Number(shot.get('round')) &&
      (!wanted || steps[step]?.move.type === wanted || events.some(({ type }) => type === wanted)),
  );
}

async function find(game: Game, ui: GameUi, shot: URLSearchParams) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
    const played = await matchOf(game, shot, attempt);
    const step = stepOf(game, ui, played, shot);
    if (step >= 0) return { played, step };
  }
  throw new Error(`None of ${ATTEMPTS} matches of ${game.id} has the moment ${shot}.`);
}

/** A moment of a seeded match between bots, with the frames that led to it. The viewer can play on from there. */
export async function stage(game: Game, ui: GameUi, shot: URLSearchParams) {
  const { played, step } = await find(game, ui, shot);
  const as = shot.get('as');
  const allUp = shot.has('exposed');
  const seatCount = played.header.names.length;
  const viewer = as === 'spectator' || allUp ? undefined : Number(as ?? played.steps[step]?.seat ?? 0);
  const frames = played.positions.slice(Math.max(0, step - LEAD_IN), step + 1).map((position): Frame => ({
    ...frameOf(game, position, viewer),
    exposed: allUp ? exposedAt(game, position.state, seatCount) : undefined,
  }));
  const listeners = new Set<(frame: Frame) => void>();
  let [position, current] = [at(played.positions, step), at(frames, 0)];

  function show(frame: Frame): void {
    current = frame;
    for (const listener of listeners) listener(frame);
  }

  return {
    viewer,
    seatCount,
    options: resolveOptions(game.options, optionsIn(game, shot), seatCount),
    later: frames.slice(1),
    show,
    feed: {
      current: () => current,
      subscribe(listener: (frame: Frame) => void) {
        listeners.add(listener);
        return () => void listeners.delete(listener);
      },
    },
    async submit(move: GameTypes['move']) {
      const chance = chanceOf(matchSeed(played.header.shuffle));
      position = apply(game, position, { by: 'person', seat: viewer ?? 0, move }, chance);
      show(frameOf(game, position, viewer));
    },
  };
}
