import { beforeAll, describe, expect, test } from 'vitest';
import { LEVELS, type Bot, type Knowledge } from '../bot.ts';
import { eventsFor, seatView, type Game, type GameTypes } from '../game.ts';
import { allowedMove } from '../match.ts';
import { replay } from '../replay.ts';
import { pick, seededRng, type Rng } from '../rng.ts';
import { allSeats } from '../seats.ts';
import { selfPlay, type Played } from '../selfplay.ts';
import { disguise } from './disguise.ts';
import type { TestSpec } from './spec.ts';
import { deepFreeze } from './scripted.ts';

/** How many decisions of a match are put to each chooser. */
const DECISIONS_SAMPLED = 12;
const SEAT = 0;

const CHOOSERS = [...LEVELS, 'a covering bot', 'the coach'] as const;
type Chooser = (typeof CHOOSERS)[number];

/** A covering bot, and the coach after a reload, start with no memory. */
function movesOf<K extends GameTypes>(
  chooser: Chooser,
  bot: Bot<K>,
  known: Knowledge<K>,
  rng: Rng,
): K['move'][] {
  const newcomer = { view: known.view, memory: bot.observe(bot.blank, known.view, []) };
  if (chooser === 'the coach') return [known, newcomer].map((each) => bot.advise(each, rng).move);
  if (chooser === 'a covering bot') return [bot.choose(newcomer, { level: 'normal', covering: true }, rng)];
  return [bot.choose(known, { level: chooser, covering: false }, rng)];
}

/** Some of the seat's decisions in a match: what it knows at each, and a check that a move is allowed there. */
function decisionsIn<K extends GameTypes>(
  game: Game<K>,
  bot: Bot<K>,
  { header, steps, positions }: Played<K>,
) {
  const every = Math.ceil(
    positions.filter(({ waiting }) => waiting.includes(SEAT)).length / DECISIONS_SAMPLED,
  );
  let memory = bot.blank;
  let count = 0;
  return [...replay(game, header, steps)].flatMap((position) => {
    const view = seatView(game, position.state, SEAT);
    memory = deepFreeze(bot.observe(memory, view, eventsFor(position.events, SEAT)));
    if (!position.waiting.includes(SEAT) || count++ % every !== 0) return [];
    const allowed = (move: K['move']): K['move'] => allowedMove(game, position, SEAT, move);
    return [{ known: { view, memory: structuredClone(memory) }, allowed, seed: `bot ${position.step}` }];
  });
}

/** Gives a chooser's moves in one match, and then in its twin, where all that the seat may not see is dealt again. */
function inBothWorlds<K extends GameTypes>(testSpec: TestSpec<K>, bot: Bot<K>, played: Played<K>) {
  const twin = disguise(testSpec, SEAT, seededRng('bots')) as unknown as Game<K>;
  const worlds = [testSpec.game, twin].map((game) => decisionsIn(game, bot, played));
  return (chooser: Chooser): K['move'][][] =>
    worlds.map((decisions) =>
      decisions.flatMap(({ known, allowed, seed }) =>
        movesOf(chooser, bot, known, seededRng(seed)).map(allowed),
      ),
    );
}

/** The game with every seat's cards slipped into the own view, and a bot whose every move turns on them. */
function cheating<K extends GameTypes>(
  testSpec: TestSpec<K>,
  honest: Bot<K>,
  seatCount: number,
): [TestSpec<K>, Bot<K>] {
  const { game } = testSpec;
  const own: Game<K>['own'] = (state, seat) => ({
    ...game.own(state, seat),
    peek: allSeats(seatCount).map((each) => game.exposed(state, each)),
  });
  const choose = ({ view }: Knowledge<K>): K['move'] =>
    pick([...game.legalMoves(view)], seededRng(JSON.stringify(view.own)));
  const advise: Bot<K>['advise'] = (known) => ({ move: choose(known), reason: '', cost: 0 });
  return [
    { ...testSpec, game: { ...game, own } },
    { ...honest, choose, advise },
  ];
}

/** The tests that every game's bot inherits. */
export function testBot<K extends GameTypes>(testSpec: TestSpec<K>, seatCount = 3): void {
  const { game, quick } = testSpec;

  describe(`${game.id}'s bot`, () => {
    let bot: Bot<K>;
    let played: Played<K>;
    let honest: (chooser: Chooser) => K['move'][][];
    let cheat: typeof honest;
    beforeAll(async () => {
      bot = await game.loadBot();
      const players = allSeats(seatCount).map((seat) => (seat % 2 === 0 ? 'normal' : 'random'));
      played = selfPlay({ game, bot, players, options: quick, seed: `${game.id} bots` });
      honest = inBothWorlds(testSpec, bot, played);
      cheat = inBothWorlds(...cheating(testSpec, bot, seatCount), played);
    });

    test.each(CHOOSERS)(
      "hidden cards cannot change the move of %s, though they change a cheat's",
      (chooser) => {
        const [real, twin] = honest(chooser);
        expect(real?.length).toBeGreaterThan(3);
        expect(twin).toEqual(real);
        const [peeked, misled] = cheat(chooser);
        expect(misled).not.toEqual(peeked);
      },
    );

    test('the coach charges nothing for its own move, and a finite sum for any other', () => {
      const costs = decisionsIn(game, bot, played).flatMap(({ known, seed }) => {
        const advice = (move?: K['move']) => bot.advise(known, seededRng(seed), move);
        expect(advice(advice().move).cost).toBe(0);
        return advice(pick([...game.legalMoves(known.view)], seededRng(seed))).cost;
      });
      expect(costs.filter((cost) => !(cost >= 0 && cost < Infinity))).toEqual([]);
    });
  });
}
