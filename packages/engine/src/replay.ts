import { gameIn } from './catalogue.ts';
import type { Game, GameTypes } from './game.ts';
import { apply, begin, checkedMove, type Position, type Step } from './match.ts';
import { memoized } from './memoized.ts';
import { resolveOptions, type OptionSpec } from './options.ts';
import { canonical } from './hash.ts';
import { RecordFault, seal, type MatchHeader, type MatchRecord } from './record.ts';
import { Refusal } from './refusal.ts';
import { chanceOf, commitTo, matchSeed } from './seed.ts';

/** Turns a refusal into a fault that says where it arose. */
function faultAt(where: string, error: unknown): unknown {
  return error instanceof Refusal ? new RecordFault(`${where} is not allowed: ${error.message}.`) : error;
}

function versionOf<K extends GameTypes>(game: Game<K>, { rulesVersion }: MatchHeader): Game<K> {
  if (game.rulesVersion === rulesVersion) return game;
  const earlier = game.earlier?.find((each) => each.rulesVersion === rulesVersion);
  if (earlier) return earlier as unknown as Game<K>;
  throw new RecordFault(`This Facedown does not have version ${rulesVersion} of the rules of ${game.id}.`);
}

/** Every option of a match, with those that were added since it was played. */
export function recordedOptions<K extends GameTypes>(
  game: Game<K>,
  { options, names }: MatchHeader,
): K['options'] {
  try {
    const older = Object.entries<OptionSpec>(game.options).flatMap(([name, { inOlderRecords }]) =>
      inOlderRecords === undefined ? [] : [[name, inOlderRecords]],
    );
    return resolveOptions(game.options, { ...Object.fromEntries(older), ...options }, names.length);
  } catch (error) {
    throw faultAt('An option', error);
  }
}

/**
 * Every position of a match, from the deal on, with each move checked against the rules.
 * A restart, the replay page and the shuffle check all go through here. With `from`, it starts at that position, and
 * the steps are those after it.
 */
export function* replay<K extends GameTypes>(
  given: Game<K>,
  header: MatchHeader,
  steps: Iterable<Step>,
  from?: Position<K>,
): Generator<Position<K>> {
  const seatCount = header.names.length;
  const game = versionOf(given, header);
  if (seatCount < game.seats.min || seatCount > game.seats.max) {
    throw new RecordFault(`${game.id} is not played by ${seatCount}.`);
  }
  const chance = chanceOf(matchSeed(header.shuffle));
  const readMove = memoized((input: unknown) => game.readMove(input));
  const checked = (at: Position<K>, step: Step): Step<K> => {
    try {
      if (at.result) throw new Refusal('match-over');
      if (step.by === 'host') return step;
      return { by: step.by, seat: step.seat, move: checkedMove(game, at, step.seat, readMove(step.move)) };
    } catch (error) {
      throw faultAt(`Step ${at.step + 1}`, error);
    }
  };
  let position = from ?? begin(game, recordedOptions(game, header), seatCount, chance);
  yield position;
  for (const step of steps) {
    position = apply(game, position, checked(position, step), chance);
    yield position;
  }
}

/** The rules that a match was dealt under. Throws a `RecordFault` if they are not among these. */
export function gameOf(games: readonly Game[], header: MatchHeader): Game {
  const latest = gameIn(games, header.game);
  if (!latest) throw new RecordFault(`This Facedown has no game called ${JSON.stringify(header.game)}.`);
  return versionOf(gameIn(games, header.game, header.rulesVersion) ?? latest, header);
}

/** Replays a finished match and returns its positions. Throws a `RecordFault` that names the first thing wrong. */
export function verifyRecord(games: readonly Game[], record: MatchRecord): Position[] {
  const game = gameOf(games, record);
  if (commitTo(record.shuffle.serverSeed) !== record.shuffle.commitment) {
    throw new RecordFault("The server's seed does not match the commitment.");
  }
  if (record.shuffle.contributions.length !== record.names.length) {
    throw new RecordFault('The contributions are not one for each seat.');
  }
  const positions = [...replay(game, record, record.steps)];
  const result = positions.at(-1)?.result;
  const claimed = record.ending.how === 'played' ? record.ending.result : undefined;
  if (claimed && !result) throw new RecordFault('The steps stop before the match is over.');
  if (canonical(claimed) !== canonical(result)) {
    throw new RecordFault(
      `The recorded result is not what the seed and the steps give: ${canonical(result)}.`,
    );
  }
  if (seal(record).checksum !== record.checksum) {
    throw new RecordFault('The checksum does not match: a name, a step or an option was changed.');
  }
  return positions;
}
