import { beforeAll, describe, expect, test } from 'vitest';
import type { Bot } from '../bot.ts';
import { READY, type Game, type GameTypes } from '../game.ts';
import { at } from '../lists.ts';
import { allowedMove, apply, type Position } from '../match.ts';
import { defaultOptions, resolveOptions, type OptionSpec, type OptionValue } from '../options.ts';
import { replay } from '../replay.ts';
import { pick, seededRng } from '../rng.ts';
import { allSeats } from '../seats.ts';
import { chanceOf, matchSeed } from '../seed.ts';
import { selfPlay, type Contender, type Played } from '../selfplay.ts';
import { testBot } from './bot-kit.ts';
import { combined, randomOptions, seatCountFor } from './combinations.ts';
import { compareWithTwin } from './leaks.ts';
import type { TestSpec } from './spec.ts';
import { sample } from './sample.ts';
import { deepFreeze } from './scripted.ts';

interface Trial {
  readonly title: string;
  readonly options: object;
  readonly seatCount: number;
}

function valuesToTry({ control }: OptionSpec): readonly OptionValue[] {
  if (control.kind === 'choice') return control.values.slice(1);
  if (control.kind === 'range') return [control.min];
  return control.kind === 'seat' ? [1] : [];
}

/** How many random combinations of options there are to sample from. */
const COMBINATIONS = 12;

/**
 * The fewest and the most players, and all the options changed together. Then a sample of the other player counts, the
 * presets and each other value of each option alone, and a sample of random combinations.
 */
function trials<K extends GameTypes>({ game, quick, moreOptions = [] }: TestSpec<K>): Trial[] {
  const { min, max } = game.seats;
  const singles = Object.entries<OptionSpec>(game.options).flatMap(([name, spec]) =>
    valuesToTry(spec).map((value) => ({ [name]: value })),
  );
  const withPlayers = (seatCount: number): Trial => ({
    title: `${seatCount} players`,
    options: quick,
    seatCount,
  });
  const withSetting = (setting: object, index: number): Trial[] => {
    const seatCount = seatCountFor(game, setting, min + (index % 3));
    return seatCount
      ? [{ title: JSON.stringify(setting), options: { ...quick, ...setting }, seatCount }]
      : [];
  };
  const others = [
    ...allSeats(max)
      .slice(min + 1)
      .map(withPlayers),
    ...[...singles, ...moreOptions, ...Object.values(game.presets ?? {})].flatMap(withSetting),
  ];
  const together = withSetting({ ...combined(game, singles), ...quick }, 1);
  const rng = seededRng(`${game.id} combinations`);
  const combinations = Array.from({ length: COMBINATIONS }, () => randomOptions(game, rng, quick));
  return [
    withPlayers(min),
    withPlayers(max),
    ...together,
    ...sample(others, 1, game.id),
    ...sample(combinations.flatMap(withSetting), 1, `${game.id} combinations`),
  ];
}

/** The game, with every state and move frozen on its way in, so that a mutation throws. */
function frozen<K extends GameTypes>(game: Game<K>): Game<K> {
  return {
    ...game,
    turn: (state) => game.turn(deepFreeze(state)),
    play: (state, seat, move) => game.play(state, seat, deepFreeze(move)),
    shared: (state) => deepFreeze(game.shared(state)),
    own: (state, seat) => deepFreeze(game.own(state, seat)),
  };
}

function checkMoves<K extends GameTypes>(game: Game<K>, position: Position<K>, seatCount: number): void {
  const shared = game.shared(position.state);
  const rng = seededRng(`moves ${position.step}`);
  for (const seat of allSeats(seatCount)) {
    const moves = [...game.legalMoves({ shared, own: game.own(position.state, seat) })];
    const where = `step ${position.step}, seat ${seat}`;
    expect(moves.length > 0, `${where} has moves just when it is awaited`).toBe(
      position.waiting.includes(seat),
    );
    if (moves.length === 0) continue;
    if (game.progress(shared).between) expect(moves, where).toEqual([READY]);
    expect(
      moves.map((move) => allowedMove(game, position, seat, move)),
      where,
    ).toEqual(moves);
    apply(game, position, { by: 'person', seat, move: pick(moves, rng) }, () => rng);
  }
}

function checkEvents<K extends GameTypes>(game: Game<K>, { events }: Position<K>): void {
  const declared: Readonly<Record<string, readonly PropertyKey[]>> = game.eventFields;
  for (const event of events) {
    const fields = ['type', 'to', ...(declared[event.type] ?? [])];
    expect(
      Object.keys(event).filter((field) => !fields.includes(field)),
      `fields of ${event.type}`,
    ).toEqual([]);
  }
}

/** The tests that every game inherits. */
export function testGame<K extends GameTypes>(given: TestSpec<K>): void {
  const game = frozen(given.game);
  const testSpec = { ...given, game };
  let bot: Bot<K>;

  /** Random players reach unusual positions; the bots among them reach those that take skill. */
  const play = ({ title, options, seatCount }: Trial): Played<K> => {
    const players = allSeats(seatCount).map((seat): Contender => (seat % 2 === 0 ? 'normal' : 'random'));
    return selfPlay({ game, bot, players, options, seed: `${game.id} ${title}` });
  };

  describe(`${game.id} keeps the contract`, () => {
    beforeAll(async () => {
      bot = await game.loadBot();
    });

    describe.each(trials(testSpec))('with $title', (trial) => {
      let played: Played<K>;
      beforeAll(() => {
        played = play(trial);
      });

      test('the match ends with a winner and a full score sheet', () => {
        const { state, result } = at(played.positions, played.steps.length);
        const { sheet, round } = game.progress(game.shared(state));
        expect(result?.scores).toHaveLength(trial.seatCount);
        expect(result?.winners.length).toBeGreaterThan(0);
        expect(sheet.map((rounds) => rounds.length)).toEqual(allSeats(trial.seatCount).map(() => round));
      });

      test('no card is lost or made', () => {
        const census = played.positions.map(({ state }) => testSpec.cards(state).toSorted().join(' '));
        expect(census[0]).not.toBe('');
        expect(new Set(census).size).toBe(1);
      });

      test('every listed move is accepted, and every event has only its declared fields', () => {
        for (const position of played.positions) {
          checkMoves(game, position, trial.seatCount);
          checkEvents(game, position);
        }
      });

      test('a replay of the record agrees', () => {
        const again = [...replay(game, played.header, JSON.parse(JSON.stringify(played.steps)))];
        expect(JSON.stringify(again)).toBe(JSON.stringify(played.positions));
      });

      test('redealing what a viewer may not see changes nothing that they see or hear', () => {
        for (const viewer of [undefined, seededRng(trial.title).int(trial.seatCount)]) {
          const { leak, disguised } = compareWithTwin(testSpec, played, viewer);
          expect(leak?.twin, `viewer ${viewer} at step ${leak?.step}`).toBe(leak?.real);
          expect(disguised).toBeGreaterThan(0.5);
        }
      });
    });

    test('the host can make any round the last', () => {
      const played = play({ title: 'last round', options: testSpec.quick, seatCount: 3 });
      const chance = chanceOf(matchSeed(played.header.shuffle));
      const pause = played.positions.findIndex(({ state }) => game.progress(game.shared(state)).between);
      const atOnce = apply(game, at(played.positions, pause), { by: 'host' }, chance).result;
      expect(atOnce?.winners.length).toBeGreaterThan(0);

      const before = at(played.positions, pause - 1);
      const marked = { ...before, state: game.lastRound(before.state) };
      expect(game.progress(game.shared(marked.state)).rounds).toBe(1);
      expect(apply(game, marked, at(played.steps, pause - 1), chance).result).toEqual(atOnce);
    });

    test('it says whether a seat keeps a secret between rounds', () => {
      const { positions } = play({ title: 'between rounds', options: testSpec.quick, seatCount: 3 });
      const pauses = positions.filter(({ state }) => game.progress(game.shared(state)).between);
      const rng = seededRng('between rounds');
      const owns = (state: K['state']): string =>
        JSON.stringify(allSeats(3).map((seat) => game.own(state, seat)));
      const hasSecret = pauses.some(
        ({ state }) => owns(state) !== owns(testSpec.redeal(state, undefined, rng, 'nothing')),
      );
      expect(pauses.length).toBeGreaterThan(0);
      expect(game.keepsSecretsBetweenRounds ?? false).toBe(hasSecret);
    });

    test('each preset can be played, and differs from the usual game', () => {
      const usual = defaultOptions(game.options, game.seats.min);
      const faulty = Object.entries(game.presets ?? {}).filter(([, preset]) => {
        const seatCount = seatCountFor(game, preset, game.seats.min) ?? game.seats.min;
        const options = resolveOptions(game.options, preset, seatCount);
        return Object.keys(preset).every((name) => options[name] === usual[name]);
      });
      expect(faulty).toEqual([]);
    });

    test('input that is not a move is not read as one', () => {
      const junk = [null, undefined, 7, 'ready', [], {}, { type: 'nonsense' }, { type: 'ready', extra: 1 }];
      expect(junk.map((input) => game.readMove(input))).toEqual(junk.map(() => undefined));
    });
  });

  testBot(testSpec);
}
