// The opponents and rules that a person chose last for each game.
import { allSeats, LEVELS, resolveOptions, type Game, type Level, type Options } from '@facedown/engine';
import type { PracticeSpec } from '@facedown/practice';
import { currentPerson } from '../../shared/stored/person.ts';
import { keep, recall } from '../../shared/stored/storage.ts';

export interface PracticeChoice {
  readonly opponents: number;
  readonly level: Level;
  readonly options: Options;
}

const USUAL_OPPONENTS = 2;

const keyOf = (game: string): string => `practice.${currentPerson.value}.${game}`;

export function keepChoice(game: string, choice: PracticeChoice): void {
  keep(keyOf(game), choice);
}

function lastChoice(game: Game): PracticeChoice {
  const { opponents, level, options } = (recall(keyOf(game.id)) ?? {}) as Partial<PracticeChoice>;
  return {
    opponents: Number.isInteger(opponents) ? Number(opponents) : USUAL_OPPONENTS,
    level: LEVELS.find((each) => each === level) ?? 'normal',
    options: typeof options === 'object' && options ? options : {},
  };
}

function canDeal(game: Game, options: Options, opponents: number): boolean {
  const { min, max } = game.seats;
  try {
    resolveOptions(game.options, options, opponents + 1);
    return opponents + 1 >= min && opponents + 1 <= max;
  } catch {
    return false;
  }
}

/** The nearest number that the rules allow. Teams need more, and a very short deck fewer. */
function opponentsFor(game: Game, options: Options, wanted: number): number | undefined {
  return allSeats(game.seats.max)
    .toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted) || b - a)
    .find((count) => canDeal(game, options, count));
}

export function specOf(game: string, { opponents, level, options }: PracticeChoice): PracticeSpec {
  return { game, options, players: [{ bot: '' }, ...allSeats(opponents).map(() => ({ bot: level }))] };
}

/** The last choice, as far as it can still be played. Given rules replace its own, and keep its length if they name none. */
export function usualSpec(game: Game, given: Options | undefined): PracticeSpec {
  const last = lastChoice(game);
  const length = Object.fromEntries(Object.entries(last.options).filter(([name]) => name in game.short));
  const fallback = given ?? {};
  const preferred = given ? { ...length, ...given } : last.options;
  const options = opponentsFor(game, preferred, last.opponents) === undefined ? fallback : preferred;
  const opponents = opponentsFor(game, options, last.opponents) ?? USUAL_OPPONENTS;
  return specOf(game.id, { level: last.level, opponents, options });
}
