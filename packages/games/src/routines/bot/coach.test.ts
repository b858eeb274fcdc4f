// Each reason is checked against the true state, by playing moves under the rules, with none of the coach's own code.
import { seatView, seededRng, selfPlay } from '@facedown/engine';
import { knowledgeThrough } from '@facedown/engine/testing';
import { repeats } from '@facedown/engine/testing/sample';
import { expect, test } from 'vitest';
import { routines as game } from '../game.ts';
import { canPlace, CELLS } from '../placing.ts';
import { bot } from './index.ts';

const WIDE = repeats(0, 1) === 1;
const MATCHES = WIDE ? 45 : 3;

const cellsOf = ({ grid, lastCell, players }, seat, card) =>
  CELLS.filter((cell) => canPlace({ card, grid, cell, lastCell, routine: players[seat].routine })).length;

function factsOf(state, seat, move) {
  const after = (each) => game.play(state, seat, each).state;
  const plays = [...game.legalMoves(seatView(game, state, seat))].filter(({ type }) => type === 'play');
  return {
    state,
    seat,
    move,
    after,
    plays,
    own: state.players[seat],
    ruledOut: ({ players }) => players[seat].page.ruledOut.length,
    fitting: (next) => next.players[seat].hand.filter((card) => cellsOf(next, seat, card) > 0).length,
    isStuck: state.players[seat].hand.every((card) => cellsOf(state, seat, card) === 0),
  };
}

const isPossible = ({ state, move, own }) =>
  move.type === 'guess' &&
  move.routine !== own.routine &&
  !state.players[move.target].page.ruledOut.includes(move.routine);

const TRUTHS = {
  'go-out': (f) => f.own.hand.length === 1 && f.after(f.move).players[f.seat].scores.at(-1) === 1,
  'only-play': (f) => f.move.type === 'play' && f.plays.length === 1,
  'hide-routine': (f) => f.plays.every((play) => f.ruledOut(f.after(play)) >= f.ruledOut(f.after(f.move))),
  'stay-playable': (f) => f.plays.every((play) => f.fitting(f.after(play)) <= f.fitting(f.after(f.move))),
  'best-play': (f) => f.move.type === 'play' && f.plays.length > 1,
  'cannot-play': (f) => f.isStuck,
  'keep-hidden': (f) =>
    f.move.type === 'keep' && f.plays.every((play) => f.ruledOut(f.after(play)) > f.ruledOut(f.state)),
  'keep-for-later': (f) => f.move.type === 'keep' && f.plays.length > 0,
  'sure-guess': (f) => f.state.players[f.move.target].routine === f.move.routine,
  'likely-guess': isPossible,
  'last-chance': (f) =>
    isPossible(f) && f.state.players.some(({ hand }, seat) => seat !== f.seat && hand.length === 1),
  'give-hardest': (f) =>
    f.own.hand.every((card) => cellsOf(f.state, f.seat, card) >= cellsOf(f.state, f.seat, f.move.card)),
  'give-spare': (f) => f.move.type === 'give',
  'make-draw': (f) => f.move.type === 'makeDraw',
  'routine-exposed': (f) => f.move.type === 'change' && f.ruledOut(f.state) >= 7,
  'routine-poor': (f) => f.move.type === 'change',
  'routine-stuck': (f) => f.move.type === 'change' && f.isStuck,
  'next-game': (f) => f.state.phase === 'between',
};

test(
  'each reason that the coach gives is true of its position, and no decision costs more than three cards',
  () => {
    const given = new Set();
    const untrue = [];
    for (let match = 0; match < MATCHES; match++) {
      const players = ['normal', 'easy', 'normal', 'normal'].slice(0, 2 + (match % 3));
      const options = { games: match === 0 ? 2 : 1, guessPenalty: match % 5 === 4 ? 'draw' : 'choice' };
      const { positions, steps } = selfPlay({ game, bot, players, options, seed: `reasons ${match}` });
      const known = players.map((_, seat) => knowledgeThrough(game, bot, positions, seat));
      for (const [step, { seat, move: played }] of steps.entries()) {
        const { state } = positions[step];
        const view = seatView(game, state, seat);
        const { move, reason, cost } = bot.advise(known[seat][step], seededRng('coach'), played);
        given.add(reason);
        if (
          game.refusal(view, move) ||
          !TRUTHS[reason](factsOf(state, seat, move)) ||
          !(cost >= 0 && cost <= 3)
        )
          untrue.push(`match ${match} step ${step}: ${reason}, ${cost}`);
      }
    }
    expect(untrue).toEqual([]);
    expect(given.size).toBeGreaterThanOrEqual(WIDE ? Object.keys(TRUTHS).length - 3 : 8);
  },
  repeats(60_000, 300_000),
);
