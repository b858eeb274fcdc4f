import {
  apply,
  begin,
  chanceOf,
  hashText,
  HIDDEN,
  pick,
  resolveOptions,
  seatView,
  seededRng,
} from '@facedown/engine';
import { repeats, sample } from '@facedown/engine/testing/sample';
import { games } from '@facedown/games';
import { beforeAll, expect, test } from 'vitest';
import { Controller } from '../board/controller.ts';
import { middleOf } from '../board/layout/geometry.ts';
import { frameOf, occupantsFor } from '../board/testing/moments.ts';
import { PHONE } from '../board/testing/screens.ts';
import { locale } from '../shared/words/locale.ts';
import { loadUi } from './index.ts';

const GOLF = 'draw swap discard ready';
const CONTRACTS = 'set2 + set2\nset2 + run3\nset3\nrun3\nset2\nset3 + set2';

/** For each game: options that offer all its kinds of move, and those kinds. */
const WAYS = {
  golf6: [{ flipOnDiscard: 'may', flipWhen: 'together' }, `${GOLF} flip pass`],
  golf9: [{}, `${GOLF} flip`],
  'golf-sudden': [{}, GOLF],
  golf4: [{ memoryAid: true }, `${GOLF} endLook knock`],
  golf8: [{ flipAsTurn: true }, `${GOLF} flip pass`],
  skru: [
    { thief: true, callAfter: 'threeTurns' },
    'take replicate draw call keep discard look swap shed decline endLook ready accuse',
  ],
  thwart: [{ contracts: CONTRACTS, hands: 2, reuseContracts: true }, 'draw play discard ready'],
  routines: [{ games: 2 }, 'play draw keep guess give makeDraw change ready'],
};
const SKRU_TEAMS = [{ teams: true, thief: true, replicas: 4, wrongReplicate: 'stock' }, 'give ping'];
const CASES = [
  ...games.map((game) => [game, ...WAYS[game.id]]),
  [games.find(({ id }) => id === 'skru'), ...SKRU_TEAMS],
];
const MOST_STEPS = 3000;
const CHECKS_OF_A_KIND = repeats(2, 8);

function holds({ x, y, width, height }, point) {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** How the early motions of one move differ from what the step then showed. */
function faultsOf(ui, early, before, after) {
  const [was, is] = [before, after].map(
    (table) => new Map(ui.scene(table, PHONE).map((each) => [each.id, each])),
  );
  const motions = ui.motions(after);
  const missed = after.events.some(({ type }) => type === 'missed' || type === 'mismatched');
  const isSeen = early.some(({ from, ghost }) => ghost ?? was.get(from)?.art);
  const faults = early.map(({ from, to, ghost, turns }) => {
    const [source, real] = [was.get(from), motions.find((motion) => motion.from === from)];
    if (!source || (to && !was.has(to))) return `nothing at ${from} or ${to}`;
    if (turns && !real && source.face === is.get(from).face && source.art?.key === is.get(from).art?.key)
      return `${from} did not turn`;
    if (!to) return undefined;
    if (missed) return real && `${from} was missed, and did not go back`;
    if (!real) return `${from} did not move`;
    const landed = is.get(real.to);
    if (real.to !== to && !holds(is.get(to), middleOf(landed)))
      return `${from} went to ${real.to}, not ${to}`;
    const [shown, face] = [ghost ? HIDDEN : source.face, real.ghost ? HIDDEN : landed.face];
    return [shown, face].some((each) => !each || each === HIDDEN) || shown === face
      ? undefined
      : `${from} set off as ${shown}, and landed as ${face}`;
  });
  return [...(isSeen ? [] : ['nothing is seen']), ...faults.filter(Boolean)];
}

beforeAll(() => void (locale.value = 'en'));

test.for(CASES.map(([game, options, kinds]) => ({ game, options, kinds: kinds.split(' ') })))(
  'in $game.id, every kind of move starts to show at once, and as its step then has it',
  async ({ game, options, kinds }) => {
    const ui = await loadUi(game.id);
    for (const seatCount of options.teams ? [4] : sample([2, 3, 4], 1, `early ${game.id}`)) {
      const rng = seededRng(`early ${game.id} ${seatCount}`);
      const made = new Map();
      const checked = new Map();
      const config = {
        game,
        occupants: occupantsFor(seatCount),
        live: true,
        submit: () => new Promise(() => {}),
      };
      let [position, chance] = [];
      const isDone = () => kinds.every((kind) => checked.get(kind) >= repeats(1, 2));
      for (let count = 0; count < MOST_STEPS && (count < repeats(30, 200) || !isDone()); count++) {
        if (!position || position.result) {
          chance = chanceOf(hashText(`early ${game.id} ${count}`));
          position = begin(game, resolveOptions(game.options, options, seatCount), seatCount, chance);
        }
        const seat = pick(position.waiting, rng);
        const legal = [...game.legalMoves(seatView(game, position.state, seat))];
        // Each kind is as likely as another, however many moves it has.
        const type = pick([...new Set(legal.map((move) => move.type))], rng);
        const move = pick(
          legal.filter((each) => each.type === type),
          rng,
        );
        const next = apply(game, position, { by: 'person', seat, move }, chance);
        const outcome = `${type} ${move.from} ${next.events.map((event) => event.type)}`;
        made.set(outcome, (made.get(outcome) ?? 0) + 1);
        if (made.get(outcome) <= CHECKS_OF_A_KIND) {
          checked.set(type, (checked.get(type) ?? 0) + 1);
          const title = `${seatCount} seats, step ${position.step}, ${JSON.stringify(move)}`;
          const frame = frameOf(game, position, seat);
          const controller = new Controller(ui, frame, config);
          controller.local.value = ui.prepare?.(controller.table, move) ?? controller.local.value;
          controller.act({ move }, { id: 'tapped' });
          const [early, before] = [controller.early.value, controller.table];
          expect(controller.frame.value, title).toBe(frame);
          controller.receive(frameOf(game, next, seat));
          expect(controller.early.value, title).toBeUndefined();
          // Ready shows on its button, since the scores cover the table.
          if (type === 'ready') expect(early, title).toEqual([]);
          else expect(faultsOf(ui, early, before, controller.table), title).toEqual([]);
        }
        position = next;
      }
      expect([...checked.keys()]).toEqual(expect.arrayContaining(kinds));
    }
  },
);
