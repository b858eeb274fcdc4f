import { allSeats, defaultOptions, standardDecks, type GameTypes, type Seat } from '@facedown/engine';
import { sample } from '@facedown/engine/testing/sample';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../shared/testing/languages.ts';
import { locale, type Locale } from '../../shared/words/locale.ts';
import { cardName } from '../cardNames.ts';
import { compose } from '../compose.ts';
import type { GameUi, BoardContext } from '../gameUi.ts';
import type { Surface } from '../layout/geometry.ts';
import { promptLine } from '../lines.ts';
import { isScored, moveKey } from '../context.ts';
import { leaks } from './faults.ts';
import { momentsOf, type Moment, type UiTestSpec } from './moments.ts';
import { explore } from './reach.ts';
import { sampled, type Sampler } from './sampler.ts';
import { PHONE, screenFaults, surfaceOf } from './screens.ts';
import { indexSizeOf, PROMISED, smallPrintInTopics } from './smallPrint.ts';

const SMALLEST = surfaceOf({ width: 568, height: 280 });
const SAMPLES = 20;
const MOST_TAPS = 3;
const MOST_STATES = 2000;
/** A Latin mark after Chinese or a name, or at the end of a line; or a space after a Chinese mark. */
const NOT_CHINESE_PUNCTUATION = /[\p{Script=Han}\u2069] ?[.,:;(]|\.$|[。，：] /u;

function standardNames(): Record<string, string> {
  return Object.fromEntries(standardDecks(1, { jokers: true }).map((card) => [card, cardName(card)]));
}

/** A moment as a player, a spectator or a replay has it, after a few taps that make no move. */
function sampleOf<K extends GameTypes, Local>(
  ui: GameUi<K, Local>,
  moment: Moment<K, Local>,
  sampler: Sampler,
) {
  const screen = sampler.screen();
  const live = moment.table(screen);
  let table =
    live.seat === undefined && sampler.next() < 0.5 ? { ...moment.replay, large: screen.large } : live;
  let enlarged: Seat | undefined;
  for (let taps = sampler.pick([0, 0, 1, 2, MOST_TAPS]); taps > 0; taps -= 1) {
    const buttons = ui.actions(table).map(({ effect }) => effect);
    const pieces = compose(ui, table, surfaceOf(screen), enlarged).map(({ tap }) => tap);
    const offered = (sampler.next() < 0.4 ? buttons : pieces).filter((effect) => effect && !effect.move);
    const { local = table.local, turnTo = table.turnedTo, enlarge } = sampler.pick(offered) ?? {};
    table = { ...table, local, turnedTo: turnTo };
    enlarged = enlarge;
  }
  return { screen, table, enlarged };
}

/** In large mode. A hand that is too long to pick from is read in its close-up. */
function smallOwnIndices<K extends GameTypes, Local>(
  { ui, isOwn }: UiTestSpec<K, Local>,
  table: BoardContext<K, Local>,
  surface: Surface,
): string[] {
  const { seat } = table;
  const pieces = ui.scene(table, surface);
  const enlarges = pieces.some(({ tap }) => tap?.enlarge === seat);
  return pieces.flatMap((piece) => {
    if (seat === undefined || !piece.label || !isOwn(piece.id, seat)) return [];
    if (enlarges && Math.min(piece.width, piece.height) < surface.target) return [];
    const size = indexSizeOf(piece) ?? Infinity;
    return size < PROMISED.ownIndex
      ? [`${piece.id} (${piece.width} x ${piece.height}) has an index of ${size} px`]
      : [];
  });
}

/** The tests that every game's UI inherits. */
export function testUi<K extends GameTypes, Local>(spec: UiTestSpec<K, Local>): void {
  const { game, ui, cardNames = standardNames, sameMove = moveKey, tooDeep } = spec;
  const { min, max } = game.seats;
  const seatCounts = spec.seatCounts ?? [min, ...sample(allSeats(max).slice(min + 1), 1, game.id), max];

  test(`${game.id}'s How to play has no small print in large mode`, async () => {
    const howToPlay = await ui.loadHowToPlay();
    const ways = [spec.options, ...Object.values(game.presets ?? {})];
    const usual = defaultOptions(game.options, max);
    expect(ways.flatMap((options) => smallPrintInTopics(howToPlay, { ...usual, ...options }))).toEqual([]);
  });

  describe.each(seatCounts)(`${game.id} for %i`, (seatCount) => {
    let moments: Moment<K, Local>[] = [];
    const faultsIn = (find: (moment: Moment<K, Local>) => string[]) =>
      moments.flatMap((moment) => find(moment).map((fault) => `${moment.title}: ${fault}`)).slice(0, 8);

    beforeAll(async () => {
      locale.value = 'en';
      moments = await momentsOf(spec, seatCount);
    });
    afterAll(() => void (locale.value = 'en'));

    test('on any screen, nothing is out of view, hidden, or too small to read or tap', () => {
      const faults = sampled(`${game.id} ${seatCount}`, SAMPLES, (sampler) => {
        const moment = sampler.pick(moments);
        const { screen, table, enlarged } = sampleOf(ui, moment, sampler);
        return [
          ...screenFaults(ui, table, screen, enlarged),
          ...(screen.large ? smallOwnIndices(spec, table, surfaceOf(screen)) : []),
        ].map((fault) => `${moment.title}${table.exposed ? ', all up' : ''}: ${fault}`);
      });
      expect(faults).toEqual([]);
    });

    test('every legal move can be made with taps and buttons', () => {
      const faults = faultsIn((moment) => {
        const table = moment.table({ large: false });
        const { shared, own } = table.view;
        if (!own || !table.acting || isScored(table)) return [];
        const missing = new Set(
          [...game.legalMoves({ shared, own })].filter((move) => !tooDeep?.(move)).map(sameMove),
        );
        for (const { moves } of explore(ui, moment, table.step % 4 ? PHONE : SMALLEST, MOST_STATES)) {
          for (const move of moves) missing.delete(sameMove(move));
          if (missing.size === 0) break;
        }
        return [...missing];
      });
      expect(faults).toEqual([]);
    });

    test('no card is shown or named that the view does not hold', () => {
      const names = cardNames();
      const faults = faultsIn((moment) => {
        const table = moment.table({ large: false });
        return [undefined, table.step % seatCount].flatMap((enlarged) =>
          leaks(compose(ui, table, PHONE, enlarged), table, names),
        );
      });
      expect(faults).toEqual([]);
    });

    test('every motion starts and ends on a piece, and is heard', () => {
      const faults = faultsIn((moment) => {
        const table = moment.table({ large: false });
        const idsAt = (each: typeof table) => ui.scene(each, PHONE).map(({ id }) => id);
        const [ends, starts] = [idsAt(table), idsAt(moment.before ?? table)];
        const motions = ui.motions(table);
        const silent = motions.length > 0 && !table.events.some((event) => ui.sound(event));
        return [
          ...motions.flatMap(({ to }) => (ends.includes(to) ? [] : [`nothing at ${to}`])),
          ...motions.flatMap(({ from }) =>
            [...starts, ...ends].includes(from) ? [] : [`nothing at ${from}`],
          ),
          ...(silent ? ['no sound'] : []),
        ];
      });
      expect(faults).toEqual([]);
    });

    test('no card or target moves in a right-to-left language', () => {
      const placesIn = (language: Locale, moment: Moment<K, Local>) => {
        locale.value = language;
        return ui
          .scene(moment.table({ large: false }), PHONE)
          .flatMap(({ id, x, y, face, tap }) => (face || tap ? [`${id} at ${x}, ${y}`] : []));
      };
      for (const moment of moments) expect(placesIn('ar', moment)).toEqual(placesIn('en', moment));
    });

    test.each(LANGUAGES)('everything has its words in %s', (language) => {
      locale.value = language;
      const faults = faultsIn((moment) => {
        const table = moment.table({ large: false });
        const lines = [
          promptLine(ui, table),
          ...table.events.flatMap((event) => ui.narrate(event, table) ?? []),
          ...table.events.flatMap((event) => ui.speak?.(event, table) ?? []),
          ...[ui.briefing?.(table) ?? []].flat(),
          ...ui.scene(table, PHONE).flatMap(({ label }) => label ?? []),
          ...(isScored(table) ? ui.breakdown(table, 0).items.map(({ text }) => text) : []),
        ];
        return lines.filter(
          (line) =>
            line === '' ||
            /undefined|NaN|\[object/.test(line) ||
            (language === 'zh-Hans' && NOT_CHINESE_PUNCTUATION.test(line)),
        );
      });
      expect(faults).toEqual([]);
    });
  });
}
