import { games } from '@facedown/games';
import { describe, expect, test } from 'vitest';
import { TABLE_LIMITS } from './limits.ts';
import { AWAY_SECONDS, TestTable } from './testing/test-table.ts';

async function playing(game, options = {}) {
  const [at, ada, bo] = await TestTable.create(games, { game, names: ['Ada', 'Bo'], options });
  await ada.send({ type: 'start' });
  return [at, ada, bo];
}

const eventsOf = ({ steps }) => steps.flatMap(({ events }) => events);
const typesOf = (recall) => eventsOf(recall).map(({ type }) => type);
const isAwaited = (at, { seat }) => at.table.match.position.waiting.includes(seat);

/** Thwart, in which each turn here is a draw and a discard. */
async function takeTurn(device) {
  await device.move({ type: 'draw', from: 'stock' });
  await device.move(device.legalMoves().find(({ type }) => type === 'discard'));
}

async function thwart() {
  const [at, ada, bo] = await playing('thwart');
  return isAwaited(at, ada) ? [at, ada, bo, ada] : [at, bo, ada, ada];
}

describe('a player is told what has happened', () => {
  test('since the deal, before their first turn', async () => {
    const [at, first, second] = await thwart();
    await takeTurn(first);
    const recall = at.table.recall(second.tokenHash);
    expect([recall.isWhole, recall.steps.map(({ step }) => step)]).toEqual([true, [0, 1, 2]]);
  });

  test('since their last turn, also in the middle of the next and after a restart', async () => {
    const [at, first, second] = await thwart();
    for (const device of [first, second]) await takeTurn(device);
    await first.move({ type: 'draw', from: 'stock' });
    const recall = at.table.recall(first.tokenHash);
    expect(typesOf(recall)).toEqual(['discarded', 'drew', 'discarded', 'drew']);
    await at.restart();
    expect(at.table.recall(first.tokenHash)).toEqual(recall);
  });

  test('in a turn that the clock played, which is not counted as theirs', async () => {
    const [at, first, second, host] = await thwart();
    for (const device of [first, second]) await takeTurn(device);
    await host.send({ type: 'configure', settings: { turnSeconds: 15 } });
    await at.pass(17);
    const movers = (device) => at.table.recall(device.tokenHash).steps.map(({ by }) => by);
    expect(movers(first)).toEqual([undefined, undefined, undefined, 'clock', 'clock']);
    expect(movers(second)).toEqual([undefined, undefined, undefined]);
  });

  test('in a long absence, as far back as is kept, and that there was more', async () => {
    const [at, ada, bo] = await playing('thwart');
    bo.disconnect();
    await at.pass(AWAY_SECONDS);
    await at.playUntil(() => at.table.match.position.step > TABLE_LIMITS.recentSteps);
    const { steps, isWhole } = at.table.recall(bo.tokenHash);
    expect([steps.length, isWhole]).toEqual([TABLE_LIMITS.recentSteps, false]);
    expect(steps.map(({ by }) => by)).toContain('bot');
    expect(at.table.recall(ada.tokenHash).isWhole).toBe(true);
  });
});

test('what is recalled of Skru names no card, whatever was shown or looked at', async () => {
  const [at, ada, bo] = await playing('skru');
  const [events, made] = [[], {}];
  while (at.view.phase === 'playing') {
    const mover = [ada, bo].find((device) => isAwaited(at, device));
    // The kind of move that has been made least, so that all are.
    const [move] = mover.legalMoves().toSorted((a, b) => (made[a.type] ?? 0) - (made[b.type] ?? 0));
    made[move.type] = (made[move.type] ?? 0) + 1;
    await mover.move(move);
    for (const tokenHash of [ada.tokenHash, undefined]) events.push(...eventsOf(at.table.recall(tokenHash)));
  }
  const types = new Set(events.map(({ type }) => type));
  expect([...types]).toEqual(expect.arrayContaining(['dealt', 'took', 'kept', 'missed', 'looked']));
  // Every card is text, and every seat, slot and score a number.
  const texts = events.flatMap((event) => Object.values({ ...event, type: 0 }).flat());
  expect(texts.filter((value) => typeof value !== 'number')).toEqual([]);
});

describe('a card drawn in Routines is recalled', () => {
  const isPrivate = (type) => ['drewCard', 'gaveCard'].includes(type);
  const secretsOf = (at, tokenHash) => typesOf(at.table.recall(tokenHash)).filter(isPrivate);

  async function coveredUntilDealtACard() {
    const [at, ada, bo] = await playing('routines', { games: 12 });
    bo.disconnect();
    await at.playUntil(() => secretsOf(at, bo.tokenHash).length > 0);
    return [at, ada, bo];
  }

  test('to its holder, and to no spectator or latecomer', async () => {
    const [at, , bo] = await coveredUntilDealtACard();
    const late = await at.join('Cy');
    expect([secretsOf(at, undefined), secretsOf(at, late.tokenHash)]).toEqual([[], []]);
    expect(secretsOf(at, bo.tokenHash)).not.toEqual([]);
  });

  test('not to someone who was handed the seat later, even after a restart', async () => {
    const [at, ada, bo] = await coveredUntilDealtACard();
    const taker = await at.join('Cy');
    await ada.send({ type: 'handOver', member: bo.id, to: taker.id });
    await at.restart();
    expect([taker.seat, secretsOf(at, taker.tokenHash)]).toEqual([1, []]);
    expect(typesOf(at.table.recall(taker.tokenHash))).toContain('played');
  });

  test('not to someone who took a bot’s seat later', async () => {
    const [at, ada] = await TestTable.create(games, {
      game: 'routines',
      names: ['Ada'],
      options: { games: 2 },
    });
    await ada.send({ type: 'addBot', level: 'easy' });
    await ada.send({ type: 'start' });
    await at.playUntil(() => at.table.match.between);
    const taker = await at.join('Cy');
    await taker.send({ type: 'askForSeat', seat: 1 });
    await ada.send({ type: 'giveSeat', member: taker.id, seat: 1 });
    const botHeard = at.table.match.recent.recall({ seat: 1, isToPlay: false, heldFrom: 0 });
    expect(typesOf(botHeard).some(isPrivate)).toBe(true);
    expect([taker.seat, secretsOf(at, taker.tokenHash)]).toEqual([1, []]);
  });
});
