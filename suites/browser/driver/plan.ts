import { apply, begin, chanceOf, eventsFor, hashText, matchSeed, resolveOptions } from '@facedown/engine';
import { allSeats, at, seatView, seededRng } from '@facedown/engine';
import type { Bot, Game, Level, MoveStep, Position } from '@facedown/engine';
import { findGame } from '@facedown/games';
import { moveDriverOf } from './games/index.ts';

/** What every page of a planned match gives to the shuffle. */
export const CONTRIBUTION = '00'.repeat(32);

const SEEDS_COMPARED = 6;
const MAX_SEEDS = 400;

export interface MatchSpec {
  readonly game: string;
  readonly seats: number;
  readonly options: Readonly<Record<string, string | number | boolean>>;
  /** Each is made at least as often as it is listed. */
  readonly kinds?: readonly string[];
  /** Sets apart matches that are otherwise alike. */
  readonly title?: string;
  /** Who plays the rest. By default, normal bots. */
  readonly level?: Level;
  /** Any further condition. */
  readonly only?: (plan: MatchPlan) => boolean;
  /** The seats that give to the shuffle, where not all do. */
  readonly contributors?: readonly number[];
}

/** A match worked out in advance, for a server that is given its seed. */
export interface MatchPlan {
  readonly game: Game;
  readonly options: MatchSpec['options'];
  readonly seed: string;
  readonly steps: readonly MoveStep[];
  /** One more than the steps: the first is the deal. */
  readonly positions: readonly Position[];
}

/** Makes a move of a kind that is still wanted whenever there is one, and otherwise plays as a bot. */
function planFromSeed(game: Game, bot: Bot, spec: MatchSpec, seed: string): MatchPlan | undefined {
  const driver = moveDriverOf(game);
  const seats = allSeats(spec.seats);
  const contributions = seats.map((seat) =>
    (spec.contributors ?? seats).includes(seat) ? CONTRIBUTION : '',
  );
  const chance = chanceOf(matchSeed({ serverSeed: seed, contributions }));
  const wanted = [...(spec.kinds ?? [])];
  const steps: MoveStep[] = [];
  const positions = [begin(game, resolveOptions(game.options, spec.options, spec.seats), spec.seats, chance)];
  let memories = seats.map(() => bot.blank);

  for (let now = at(positions, 0); !now.result; now = at(positions, steps.length)) {
    const { state, events } = now;
    memories = seats.map((each) =>
      bot.observe(memories[each], seatView(game, state, each), eventsFor(events, each)),
    );
    const seat = at(now.waiting, 0);
    const view = seatView(game, state, seat);
    const consider = (move: MoveStep['move']) => {
      const step = { by: 'person', seat, move } as const;
      const after = apply(game, now, step, chance);
      return { step, after, kinds: driver.kinds({ move, view, after }) };
    };
    const offered = wanted.length > 0 ? [...game.legalMoves(view), ...(driver.moreMoves?.(view) ?? [])] : [];
    const mode = { level: spec.level ?? 'normal', covering: false } as const;
    const { step, after, kinds } =
      offered.map(consider).find((each) => each.kinds.some((kind) => wanted.includes(kind))) ??
      consider(bot.choose({ view, memory: memories[seat] }, mode, seededRng(`${seed} ${now.step}`)));
    for (const kind of kinds) if (wanted.includes(kind)) wanted.splice(wanted.indexOf(kind), 1);
    steps.push(step);
    positions.push(after);
  }
  return wanted.length === 0 ? { game, options: spec.options, seed, steps, positions } : undefined;
}

/** The shortest of the first few seeds' matches that meet the spec. It is the same at every run. */
export async function planMatch(spec: MatchSpec): Promise<MatchPlan> {
  const game = findGame(spec.game);
  if (!game) throw new Error(`There is no game called ${spec.game}.`);
  const bot = await game.loadBot();
  const found: MatchPlan[] = [];
  for (let count = 0; count < MAX_SEEDS && found.length < SEEDS_COMPARED; count++) {
    const plan = planFromSeed(game, bot, spec, hashText(`${spec.game} ${spec.title} ${count}`));
    if (plan && (spec.only?.(plan) ?? true)) found.push(plan);
  }
  const [shortest] = found.toSorted((a, b) => a.steps.length - b.steps.length);
  if (!shortest) throw new Error(`No match of ${spec.game} had all of: ${spec.kinds?.join(', ')}.`);
  return shortest;
}
