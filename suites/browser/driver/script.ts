import { apply, begin, chanceOf, eventsFor, hashText, matchSeed, resolveOptions } from '@facedown/engine';
import { allSeats, at, seatView, seededRng } from '@facedown/engine';
import type { Bot, Game, Level, MoveStep, Position } from '@facedown/engine';
import { findGame } from '@facedown/games';
import { drillOf } from './games/index.ts';

/** What every scripted page gives to the shuffle. */
export const CONTRIBUTION = '00'.repeat(32);

const SEEDS_COMPARED = 6;
const MOST_SEEDS = 400;

export interface Wish {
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
  readonly only?: (script: Script) => boolean;
  /** The seats that give to the shuffle, where not all do. */
  readonly contributors?: readonly number[];
}

/** A match worked out in advance, for a server that is given its seed. */
export interface Script {
  readonly game: Game;
  readonly options: Wish['options'];
  readonly seed: string;
  readonly steps: readonly MoveStep[];
  /** One more than the steps: the first is the deal. */
  readonly positions: readonly Position[];
}

/** Takes any chance of a kind of move that is still wanted, knowing every card. Otherwise it plays as a bot. */
function rehearse(game: Game, bot: Bot, wish: Wish, seed: string): Script | undefined {
  const drill = drillOf(game);
  const seats = allSeats(wish.seats);
  const contributions = seats.map((seat) =>
    (wish.contributors ?? seats).includes(seat) ? CONTRIBUTION : '',
  );
  const chance = chanceOf(matchSeed({ serverSeed: seed, contributions }));
  const wanted = [...(wish.kinds ?? [])];
  const steps: MoveStep[] = [];
  const positions = [begin(game, resolveOptions(game.options, wish.options, wish.seats), wish.seats, chance)];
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
      return { step, after, kinds: drill.kinds({ move, view, after }) };
    };
    const offered = wanted.length > 0 ? [...game.legalMoves(view), ...(drill.moreMoves?.(view) ?? [])] : [];
    const manner = { level: wish.level ?? 'normal', covering: false } as const;
    const { step, after, kinds } =
      offered.map(consider).find((each) => each.kinds.some((kind) => wanted.includes(kind))) ??
      consider(bot.choose({ view, memory: memories[seat] }, manner, seededRng(`${seed} ${now.step}`)));
    for (const kind of kinds) if (wanted.includes(kind)) wanted.splice(wanted.indexOf(kind), 1);
    steps.push(step);
    positions.push(after);
  }
  return wanted.length === 0 ? { game, options: wish.options, seed, steps, positions } : undefined;
}

/** The shortest of the first few seeds' matches that grant the wish. It is the same at every run. */
export async function writeScript(wish: Wish): Promise<Script> {
  const game = findGame(wish.game);
  if (!game) throw new Error(`There is no game called ${wish.game}.`);
  const bot = await game.loadBot();
  const found: Script[] = [];
  for (let count = 0; count < MOST_SEEDS && found.length < SEEDS_COMPARED; count++) {
    const script = rehearse(game, bot, wish, hashText(`${wish.game} ${wish.title} ${count}`));
    if (script && (wish.only?.(script) ?? true)) found.push(script);
  }
  const [shortest] = found.toSorted((a, b) => a.steps.length - b.steps.length);
  if (!shortest) throw new Error(`No match of ${wish.game} had all of: ${wish.kinds?.join(', ')}.`);
  return shortest;
}
