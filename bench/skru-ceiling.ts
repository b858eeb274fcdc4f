// npx tsx bench/skru-ceiling.ts MATCHES [SEED]
// How often Skru's `hard` would beat three `normal` bots if it cheated. It shows how much of a match is hidden luck.
import { allSeats, arenaMatch, at, NOBODY, standings } from '../packages/engine/src/index.ts';
import type { Bot, Contender, Game, Knowledge } from '../packages/engine/src/index.ts';
import { bot } from '../packages/games/src/skru/bot/index.ts';
import type { Memory } from '../packages/games/src/skru/bot/memory.ts';
import { normalMove } from '../packages/games/src/skru/bot/normal.ts';
import { play, scoresOf } from '../packages/games/src/skru/bot/playout.ts';
import { shortlist } from '../packages/games/src/skru/bot/shortlist.ts';
import {
  copyOf,
  simulatedRoundOf,
  type SimulatedRound,
} from '../packages/games/src/skru/bot/simulated-round.ts';
import { shownTo, slotOf } from '../packages/games/src/skru/bot/slots.ts';
import { stakesIn } from '../packages/games/src/skru/bot/stakes.ts';
import { skru, type Move, type Own, type Skru } from '../packages/games/src/skru/index.ts';
import type { State } from '../packages/games/src/skru/state.ts';
import { tabulate } from './harness/figures.ts';
import { SEED, withInterval } from './scenarios/levels.ts';

type Known = Knowledge<Skru, Memory>;
type Chooser = Bot<Skru, Memory>['choose'];

const PLAYERS: Contender[] = ['hard', 'normal', 'normal', 'normal'];

const leaking: Game<Skru> = { ...skru, own: (state, seat) => ({ ...skru.own(state, seat), state }) };
const stateIn = ({ view }: Known): State => (view.own as Own & { state: State }).state;

function withEveryHand(known: Known): Known {
  const { view, memory } = known;
  const hands = stateIn(known).players.map(({ hand }, seat) =>
    hand.map((cell, index) => {
      const slot = at(memory.hands, seat)[index];
      return cell && slot ? shownTo(view.own.seat, slotOf(cell.card, slot.seenBy, slot.cap)) : null;
    }),
  );
  return { view, memory: { ...memory, hands } };
}

/** The scores that follow from a move, if all then play as `normal` and draw from the true stock. */
function foreseen(start: SimulatedRound, state: State, first: Move): readonly number[] {
  const cards = [...state.discards, ...state.stock].toReversed().map((card) => slotOf(card, 0));
  const top = cards.slice(0, 1);
  const round = { ...copyOf(start), stock: top };
  let drawn = 0;
  for (let move: Move = first; ; move = normalMove(round)) {
    if (move.type === 'draw') top[0] = at(cards, drawn++ % cards.length);
    if (!play(round, move)) return scoresOf(round, NOBODY);
  }
}

const seeingHands: Chooser = (known, mode, rng) => bot.choose(withEveryHand(known), mode, rng);

const seeingEverything: Chooser = (honest, mode, rng) => {
  const known = withEveryHand(honest);
  if (!['choose', 'place', 'power'].includes(known.view.shared.phase)) return bot.choose(known, mode, rng);
  const round = simulatedRoundOf(known);
  const { worth } = stakesIn(known.view);
  const moves = shortlist(known.view, round);
  const worths = moves.map((move) => worth(foreseen(round, stateIn(known), move)));
  return at(moves, worths.indexOf(Math.max(...worths)));
};

const [count, seed = SEED] = process.argv.slice(2);
const matches = Number(count);
if (!(Number.isInteger(matches) && matches > 0)) {
  console.error('Usage: npx tsx bench/skru-ceiling.ts MATCHES [SEED]');
  process.exit(1);
}

const cheats = { 'every hand': seeingHands, 'every hand, and the order of the stock': seeingEverything };
const rows = Object.entries(cheats).map(([sees, cheat]) => {
  const choose: Chooser = (known, mode, rng) =>
    (mode.level === 'hard' ? cheat : bot.choose)(known, mode, rng);
  const fixture = { game: leaking, bot: { ...bot, choose }, players: PLAYERS, seed };
  const played = allSeats(matches).map((number) => arenaMatch(fixture, number));
  const { winRate, winRateInterval } = at(standings(PLAYERS, played), 0);
  return { Sees: sees, Matches: matches, 'Wins, %': withInterval(winRate, winRateInterval, 1, 100) };
});
console.log(tabulate(rows));
