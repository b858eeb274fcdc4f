import { allSeats, selfPlay } from '@facedown/engine';
import { sample } from '@facedown/engine/testing/sample';
import { findGame, games } from '@facedown/games';
import { afterEach, expect, test } from 'vitest';
import { contextOf, settled } from '../../board/context.ts';
import { exposedAt } from '../../board/feed.ts';
import { overlaps } from '../../board/layout/geometry.ts';
import { layoutFaults } from '../../board/testing/faults.ts';
import { letteringOf } from '../../board/testing/lettering.ts';
import { frameOf, occupantsFor } from '../../board/testing/moments.ts';
import { LANGUAGES } from '../../shared/testing/languages.ts';
import { showLanguage } from '../../shared/words/locale.ts';
import { lastMoveLine, turnLine } from './captions.ts';
import { CARDS_AREA, enlargedScene, ENLARGEMENT, loadTelevisionUi } from './scene.ts';

/** What is promised at 1920 x 1080, written here so that the test does not use the product's constant. */
const LEAST_TEXT = 28;
/** The height of a capital, and the least width of a narrowed digit, as shares of their size. */
const [CAPITAL, DIGIT] = [0.7, 0.6];
const FOR_A_HAND = /\b(tap|copy|click|press|drag|open the)|اضغط|انقر|انسخ|افتح/i;
const MOMENTS = 10;
/** Two lines of the smaller headline. */
const LONGEST_HEADLINE = 130;

const SHORT = { golf: { holes: 1 }, skru: { rounds: 1 }, thwart: { hands: 1 }, routines: { games: 1 } };
const HOUSE_RULES = [
  ['golf9', { lines: 'all', kingValue: -25 }],
  ['skru', { rounds: 4, teams: true, thief: true, replicas: 4 }, [4, 6, 8]],
  ['routines', { deductionAid: true }],
];
const TABLES = [...games.map(({ id }) => [id, {}]), ...HOUSE_RULES].map(([id, options, counts]) => {
  const { min, max } = findGame(id).seats;
  const all = counts ?? allSeats(max + 1).slice(min);
  return all.map((count) => [id, count, { ...SHORT[id.match(/^[a-z]+/)[0]], ...options }]);
});

/** Steps spread over a match, and the one with most on the table. One seat plays at random, which makes long hands. */
async function momentsOf(id, seatCount, options) {
  const [game, ui] = [findGame(id), await loadTelevisionUi(id)];
  const players = allSeats(seatCount).map((seat) => (seat === 0 ? 'random' : 'easy'));
  const { positions } = selfPlay({ game, bot: await game.loadBot(), players, options, seed: 'television' });
  const spread = allSeats(MOMENTS + 1).map(
    (part) => positions[Math.floor(((positions.length - 1) * part) / MOMENTS)],
  );
  const config = { game, occupants: occupantsFor(seatCount), large: true, live: false };
  const tables = [...spread, positions.at(-2)].flatMap((position) => {
    const frame = frameOf(game, position, undefined);
    const table = contextOf(frame, settled(ui, ui.blank, frame), config);
    return [table, { ...table, exposed: exposedAt(game, position.state, seatCount) }];
  });
  return { ui, tables };
}

function faultsOf(ui, table): string[] {
  const pieces = enlargedScene(ui, table, ENLARGEMENT);
  // A card that has flown in under a chip is not seen.
  const seen = pieces.filter(({ id, index }) => index || !id.startsWith('laid-'));
  const lettered = seen.flatMap((piece) =>
    letteringOf(piece, false).map(({ text, size }) => ({ piece, text, size: size * ENLARGEMENT })),
  );
  const parts = pieces.filter(({ id }) =>
    /^(seat-\d|stock|pile|cell-\d|caption-\d|calls|ten(-\d+)?|last-guess)$/.test(id),
  );
  const headline = turnLine(ui, table, { paused: false });
  const lines = [headline, lastMoveLine(ui, table, []), ...pieces.map(({ label }) => label ?? '')];
  return [
    ...layoutFaults(pieces, CARDS_AREA, 0),
    ...parts.flatMap((part, order) =>
      parts
        .slice(0, order)
        .flatMap((other) => (overlaps(part, other) ? `${part.id} lies on ${other.id}` : [])),
    ),
    ...table.occupants.flatMap((_, seat) =>
      pieces.some(({ id, art }) => id === `plate-${seat}` && art) ? [] : `seat ${seat} is out of view`,
    ),
    ...lettered.flatMap(({ piece: { id, width, height }, text, size }) =>
      size < LEAST_TEXT - 0.001 || size * CAPITAL > height || size * DIGIT > width
        ? `${id} (${width} x ${height}) has "${text}" at ${size} px`
        : [],
    ),
    ...[...lines, ...lettered.map(({ text }) => text)].filter((text) => FOR_A_HAND.test(text)),
    ...(headline.length > 0 && headline.length <= LONGEST_HEADLINE ? [] : [`the headline is "${headline}"`]),
  ].map((fault) => `step ${table.step}${table.exposed ? ', all cards up' : ''}: ${fault}`);
}

afterEach(() => showLanguage('en'));

const fullest = sample(
  TABLES.map((counts) => counts.at(-1)),
  3,
  'full televisions',
);
const others = sample(
  TABLES.flatMap((counts) => counts.slice(0, -1)),
  3,
  'televisions',
);

test.for([...fullest, ...others])(
  '%s for %i with %j can be read from a sofa',
  async ([id, seatCount, options]) => {
    const { ui, tables } = await momentsOf(id, seatCount, options);
    for (const language of LANGUAGES) {
      await showLanguage(language);
      expect(tables.flatMap((table) => faultsOf(ui, table)).slice(0, 6)).toEqual([]);
    }
  },
);

test('Routines shows the ten routines, and each player’s latest clues with a count of the rest', async () => {
  const { ui, tables } = await momentsOf('routines', 7, { games: 1 });
  let clues = 0;
  for (const table of tables.filter(({ exposed }) => !exposed)) {
    const pieces = enlargedScene(ui, table, ENLARGEMENT);
    const named = (start) => pieces.filter(({ id }) => id.startsWith(start));
    expect(new Set(named('ten-').map(({ label }) => label)).size).toBe(10);
    table.view.shared.players.forEach(({ notes, earlier }, seat) => {
      const shown = named(`clue-${seat}-`);
      const [rest] = named(`earlier-${seat}`).flatMap((piece) => letteringOf(piece));
      expect(shown.length + Number(rest?.text.match(/\d+/) ?? 0)).toBe(notes.length + earlier);
      if (notes.length > 0) expect(shown.at(-1).id).toBe(`clue-${seat}-${notes.length + earlier - 1}`);
      clues += shown.length;
    });
    expect(named('suspect-')).toEqual([]);
  }
  expect(clues).toBeGreaterThan(50);
});
