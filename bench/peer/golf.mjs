// Six-card Golf for boardgame.io, with the default options. The state is as small as it can be, since the whole
// of it goes to every player after every move. It leaves out the lap limit and the events that Facedown sends.
import { createRequire } from 'node:module';

/** @type {typeof import('boardgame.io/core')} */
const { INVALID_MOVE } = createRequire(import.meta.url)('boardgame.io/core');

/**
 * @typedef {object} Golf
 * @property {{ stock: string[], discards: string[], grids: string[][], held: string }} secret
 * @property {string[][]} grids What is face up, with `?` for the rest.
 * @property {number[][]} scores
 * @property {string} discard
 * @property {string} held `?` for a card from the stock.
 * @property {number} hole
 * @property {number} closer
 * @property {number[]} unready The seats that are still looking at the scores.
 * @typedef {import('boardgame.io').FnContext<Golf> & { playerID: string }} Context
 */

const HOLES = 9;
const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const DECK = [...RANKS.flatMap((rank) => [...'SHDC'].map((suit) => rank + suit)), 'JK', 'JK'];

const rankOf = (card = '') => (card === 'JK' ? card : card.slice(0, -1));
const valueOf = (rank = '') =>
  rank === 'JK' ? -2 : rank === 'K' ? 0 : Math.min(10, RANKS.indexOf(rank) + 1);
/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
/** @param {string[][]} grids @param {string} player */
const gridOf = (grids, player) => grids[Number(player)] ?? [];
/** @param {Context} context */
const hasOpened = ({ G, playerID }) => gridOf(G.grids, playerID).filter((card) => card !== '?').length >= 2;

/** @param {string[]} grid */
function score(grid) {
  const columns = [0, 1, 2].map((column) => [rankOf(grid[column]), rankOf(grid[column + 3])]);
  return sum(columns.map(([top, bottom]) => (top === bottom ? 0 : valueOf(top) + valueOf(bottom))));
}

/** @param {Context['random']} random @param {number} hole @param {number[][]} scores @returns {Golf} */
function deal(random, hole, scores) {
  const stock = random.Shuffle(DECK);
  const grids = scores.map(() => stock.splice(-6));
  const discard = stock.pop() ?? '';
  const secret = { stock, discards: [discard], grids, held: '' };
  const faceDown = grids.map((grid) => grid.map(() => '?'));
  return { secret, grids: faceDown, scores, discard, held: '', hole, closer: -1, unready: [] };
}

/** @param {Context} context @param {string} card */
function discardAndEndTurn({ G, ctx, events, playerID }, card) {
  const seat = Number(playerID);
  G.secret.discards.push(card);
  G.discard = card;
  G.held = G.secret.held = '';
  if (G.closer >= 0) G.grids[seat] = [...gridOf(G.secret.grids, playerID)];
  else if (!gridOf(G.grids, playerID).includes('?')) G.closer = seat;
  if ((seat + 1) % ctx.numPlayers !== G.closer) return events.endTurn();
  G.grids.forEach((grid, each) => G.scores[each]?.push(score(grid)));
  if (G.hole === HOLES) return events.endGame({ scores: G.scores.map(sum) });
  G.unready = [...G.grids.keys()];
  events.setActivePlayers({ all: 'scores', maxMoves: 1 });
}

/** @param {Context} context @param {number} slot */
function flip(context, slot) {
  const { G, playerID } = context;
  const grid = gridOf(G.grids, playerID);
  if (hasOpened(context) || grid[slot] !== '?') return INVALID_MOVE;
  grid[slot] = gridOf(G.secret.grids, playerID)[slot] ?? '';
}

/** @param {Context} context @param {string} from */
function draw(context, from) {
  const { G, random } = context;
  const { secret } = G;
  if (!hasOpened(context) || G.held) return INVALID_MOVE;
  if (from === 'discard') {
    G.held = secret.held = secret.discards.pop() ?? '';
    G.discard = secret.discards.at(-1) ?? '';
    return;
  }
  if (secret.stock.length === 0) {
    secret.stock = random.Shuffle(secret.discards.splice(0, secret.discards.length - 1));
  }
  secret.held = secret.stock.pop() ?? '';
  G.held = '?';
}

/** @param {Context} context @param {number} slot */
function swap(context, slot) {
  const { G, playerID } = context;
  const grid = gridOf(G.secret.grids, playerID);
  const out = grid[slot];
  if (!G.held || !Number.isInteger(slot) || !out) return INVALID_MOVE;
  grid[slot] = gridOf(G.grids, playerID)[slot] = G.secret.held;
  discardAndEndTurn(context, out);
}

/** @param {Context} context */
function discard(context) {
  if (!context.G.held) return INVALID_MOVE;
  discardAndEndTurn(context, context.G.secret.held);
}

/** @param {Context} context */
function ready({ G, ctx, events, random, playerID }) {
  G.unready = G.unready.filter((seat) => seat !== Number(playerID));
  if (G.unready.length > 0) return;
  events.endTurn({ next: String(G.hole % ctx.numPlayers) });
  Object.assign(G, deal(random, G.hole + 1, G.scores));
}

/** A client cannot work out a move's result without the hidden cards. */
const onServer = (/** @type {import('boardgame.io').MoveFn<Golf>} */ move) => ({ move, client: false });

/** @type {import('boardgame.io').Game<Golf>} */
export const golf = {
  name: 'golf',
  disableUndo: true,
  setup: ({ ctx, random }) =>
    deal(
      random,
      1,
      ctx.playOrder.map(() => []),
    ),
  moves: { flip: onServer(flip), draw: onServer(draw), swap: onServer(swap), discard: onServer(discard) },
  turn: { stages: { scores: { moves: { ready: onServer(ready) } } } },
  playerView: ({ G: { secret, ...open }, ctx, playerID }) => ({
    ...open,
    held: playerID === ctx.currentPlayer ? secret.held : open.held,
    stock: secret.stock.length,
    discards: secret.discards.length,
  }),
};
