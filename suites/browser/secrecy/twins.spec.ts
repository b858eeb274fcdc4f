import { repeats, sample, sampleVariants } from '@facedown/engine/testing/sample';
import { seededRng } from '@facedown/engine';
import { disguise } from '@facedown/engine/testing';
import { testSpecs } from '@facedown/server/testing/specs';
import { MATCH_SPECS } from '../driver/match-specs.ts';
import { planMatch } from '../driver/plan.ts';
import { expect, test } from '../rig/test.ts';
import { show } from './twins.ts';

// A match is shown twice: as it is, and as its twin, in which all that the viewer may not see is dealt again at
// every step. Any difference in the page's markup, labels, storage or canvas is a leak.

async function compare(visit, testSpec, viewer, { length, isTelevision } = {}) {
  const spec = MATCH_SPECS.find(({ game }) => game === testSpec.game.id);
  const whole = await planMatch({ ...spec, contributors: viewer === undefined ? [] : [viewer] });
  const showing = {
    plan: { ...whole, steps: whole.steps.slice(0, length) },
    seats: spec.seats,
    viewer,
    isTelevision,
    visit,
  };
  const real = await show(testSpec.game, showing);
  const twin = await show(disguise(testSpec, viewer, seededRng('noise')), showing);
  return { real, twin, steps: showing.plan.steps.length };
}

const played = sampleVariants(testSpecs, 'twins');
const VIEWERS = [
  ['player', 1, played],
  ['spectator', undefined, sample(played, 1, 'watched twins')],
  // Only Routines has a scene of its own there.
  [
    'television',
    undefined,
    played.filter(({ game }) => game.id === 'routines' || process.env.TEST_SAMPLE === 'all'),
  ],
];

for (const [who, viewer, specs] of VIEWERS) {
  for (const testSpec of specs) {
    test(`a ${who}'s page of ${testSpec.game.id} is the same whatever is hidden from them`, async ({
      visit,
    }) => {
      const shown = who === 'television' ? { isTelevision: true, length: repeats(12, Infinity) } : {};
      const { real, twin, steps } = await compare(visit, testSpec, viewer, shown);

      expect(real.pages.length).toBeGreaterThan(steps);
      for (const [count, page] of real.pages.entries()) expect(twin.pages[count], page.title).toEqual(page);
      expect(twin.sentToHost === real.sentToHost, 'the two matches must really differ').toBe(false);
    });
  }
}

const publishing = (leak) => (game) => ({
  shared(state) {
    const view = game.shared(state);
    return {
      ...view,
      players: view.players.map((shown, seat) => ({
        ...shown,
        ...leak(state.players[seat], shown, seat === view.active),
      })),
    };
  },
});

const LEAKS = {
  'a face-down card': [
    'golf6',
    publishing(({ grid }, shown) => ({ grid: shown.grid.with(5, grid[5].card) })),
  ],
  // On its holder's turn, a card shown as just taken could not be discarded.
  'a Thwart card': ['thwart', publishing(({ hand }, _, isActive) => (isActive ? {} : { drew: hand[0] }))],
  'a routine': ['routines', publishing(({ routine }) => ({ ruledOut: [routine] }))],
  'a finished look': [
    'skru',
    (game) => ({
      own: (state, seat) => ({
        ...game.own(state, seat),
        marks: state.players.flatMap(({ hand }) =>
          hand.map((cell) => (cell?.seenBy.includes(seat) ? cell.card : '?')),
        ),
      }),
    }),
  ],
};

const PLANTED = [
  ...sample(Object.entries(LEAKS), 2, 'planted leaks').map((leak) => [...leak, 'pages']),
  ['a face-down card', LEAKS['a face-down card'], 'televisions'],
];

for (const [secret, [id, plant], screens] of PLANTED) {
  const isTelevision = screens === 'televisions';
  const tag = isTelevision ? '@full' : [];
  test(`the comparison of ${screens} finds a planted leak of ${secret}`, { tag }, async ({ visit }) => {
    const honest = testSpecs.find(({ game }) => game.id === id);
    const leaky = { ...honest, game: { ...honest.game, ...plant(honest.game) } };
    const { real, twin } = await compare(visit, leaky, isTelevision ? undefined : 1, {
      length: 5,
      isTelevision,
    });

    const markup = ({ pages }) => pages.map(({ lines }) => lines.slice(0, -2));
    expect(markup(twin)).not.toEqual(markup(real));
  });
}
