import { allSeats, at, standardDecks, type Kinds } from '@facedown/engine';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { locale, LOCALES, type Locale } from '../../words/locale.ts';
import { cardName } from '../cardNames.ts';
import { compose } from '../compose.ts';
import { planDock } from '../dockPlan.ts';
import { promptLine } from '../lines.ts';
import { isScored, moveKey } from '../table.ts';
import { layoutFaults, leaks } from './faults.ts';
import { testLargeMode } from './largeMode.ts';
import { BOARDS, momentsOf, type Moment, type Subject } from './moments.ts';
import { explore } from './reach.ts';

const STAGES = BOARDS.flatMap((board) =>
  [false, true].map((large) => ({ large, size: planDock(board, { large }).stage })),
);
const PHONE = planDock(BOARDS[0], { large: false }).stage;
const LAYOUT_STOPS = 3;
const SEARCH_STOPS = 600;

function standardNames(): Record<string, string> {
  return Object.fromEntries(standardDecks(1, { jokers: true }).map((card) => [card, cardName(card)]));
}

/** The tests that every front inherits. */
export function testFront<K extends Kinds, Local>(subject: Subject<K, Local>): void {
  const { game, front, cardNames = standardNames, sameMove = moveKey, tooDeep } = subject;
  const seatCounts = allSeats(game.seats.max + 1).slice(game.seats.min);

  describe.each(seatCounts)(`${game.id} for %i`, (seatCount) => {
    let moments: Moment<K, Local>[] = [];
    const faultsIn = (find: (moment: Moment<K, Local>) => string[]) =>
      moments.flatMap((moment) => find(moment).map((fault) => `${moment.title}: ${fault}`)).slice(0, 8);

    beforeAll(async () => {
      locale.value = 'en';
      moments = await momentsOf(subject, seatCount);
    });
    afterAll(() => void (locale.value = 'en'));

    test('nothing is off the screen, hidden or too small to tap', () => {
      const faults = faultsIn((moment) => {
        const { step } = moment.table({ large: false });
        // The scene as it arrives is checked at every size; what taps lead to, at each size in turn.
        return [...explore(front, moment, PHONE, LAYOUT_STOPS)].flatMap(({ local, enlarged }, stop) =>
          (stop === 0 ? STAGES : [at(STAGES, (step + stop) % STAGES.length)]).flatMap(({ size, large }) =>
            layoutFaults(compose(front, moment.table({ large, local }), size, enlarged), size).map(
              (fault) => `${size.width} x ${size.height}: ${fault}`,
            ),
          ),
        );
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
        for (const { moves } of explore(front, moment, PHONE, SEARCH_STOPS)) {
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
          leaks(compose(front, table, PHONE, enlarged), table, names),
        );
      });
      expect(faults).toEqual([]);
    });

    test('every motion starts and ends on a piece, and is heard', () => {
      const faults = faultsIn((moment) => {
        const table = moment.table({ large: false });
        const idsAt = (each: typeof table) => front.scene(each, PHONE).map(({ id }) => id);
        const [ends, starts] = [idsAt(table), idsAt(moment.before ?? table)];
        const motions = front.motions(table);
        const silent = motions.length > 0 && !table.events.some((event) => front.sound(event));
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

    testLargeMode(subject, faultsIn);

    test('no card or target moves in a right-to-left language', () => {
      const placesIn = (language: Locale, moment: Moment<K, Local>) => {
        locale.value = language;
        return front
          .scene(moment.table({ large: false }), PHONE)
          .flatMap(({ id, x, y, face, tap }) => (face || tap ? [`${id} at ${x}, ${y}`] : []));
      };
      for (const moment of moments) expect(placesIn('ar', moment)).toEqual(placesIn('en', moment));
    });

    test.each(Object.keys(LOCALES) as Locale[])('everything has its words in %s', (language) => {
      locale.value = language;
      const faults = faultsIn((moment) => {
        const table = moment.table({ large: false });
        const lines = [
          promptLine(front, table),
          ...table.events.flatMap((event) => front.narrate(event, table) ?? []),
          ...front.scene(table, PHONE).flatMap(({ label }) => label ?? []),
          ...(isScored(table) ? front.tally(table, 0).items.map(({ text }) => text) : []),
        ];
        return lines.filter((line) => line === '' || /undefined|NaN|\[object/.test(line));
      });
      expect(faults).toEqual([]);
    });
  });
}
