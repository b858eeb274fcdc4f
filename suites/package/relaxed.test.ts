import assert from 'node:assert/strict';
import { createTable, fetchRecord, joinTable } from '@facedown/client';
import { readRecord, seededRng, verifyRecord } from '@facedown/engine';
import { repeats } from '@facedown/engine/testing/sample';
import { games } from '@facedown/games';
import { testSpecs } from '@facedown/server/testing/specs';
import { expect, onTestFinished, test } from 'vitest';
import { ServerProcess } from '../process.ts';

/** The visits to each table between one kill and the next. */
const VISITS = repeats(12, 1);

/** Two people and a bot. Each person comes alone, makes the moves that are theirs, and goes. */
class RelaxedTable {
  isOver = false;
  made = [];
  /** For each person, the step at which they last left. */
  #leftAt = [0, 0];
  #visits = 0;

  static async create(url, { game, quick }) {
    const table = new RelaxedTable();
    const host = await createTable(url, { game: game.id, name: 'Ada', options: quick });
    await host.command({ type: 'configure', settings: { pace: 'relaxed', turnHours: 24 } });
    await host.close();
    const guest = await joinTable(url, host.code, { name: 'Bo' });
    await guest.close();
    const bot = await game.loadBot();
    Object.assign(table, {
      url,
      bot,
      code: host.code,
      tokens: [host.token, guest.token],
      rng: seededRng(game.id),
    });
    const dealer = await joinTable(url, host.code, { token: host.token });
    await dealer.addBot();
    await dealer.start();
    await dealer.close();
    return table;
  }

  async visit() {
    const seat = this.#visits++ % 2;
    const me = await joinTable(this.url, this.code, { token: this.tokens[seat] });
    const { steps, isWhole } = await me.recall();
    assert.ok(isWhole && steps[0].step <= this.#leftAt[seat] + 1, 'All that was missed is told.');
    const hasMove = () => me.legalMoves().some(({ type }) => type !== 'ready');
    while (hasMove()) {
      const { bot, rng } = this;
      const memory = bot.observe(bot.blank, me.view, []);
      const move = bot.choose({ view: me.view, memory }, { level: 'normal', covering: false }, rng);
      await me.move(move);
      this.made.push({ by: 'person', seat, move });
    }
    this.#leftAt[seat] = me.step;
    this.isOver = me.phase === 'over';
    if (this.isOver) [this.listed] = await me.history();
    await me.close();
  }
}

test('a relaxed match of each game ends, with no two people ever there together and kills between turns', async ({
  annotate,
}) => {
  // Away for a moment is long enough for a bot to cover at a live table.
  const server = await ServerProcess.start({ AWAY_SECONDS: '0.01' });
  onTestFinished(() => server.stop());
  const tables = await Promise.all(testSpecs.map((spec) => RelaxedTable.create(server.url, spec)));
  let kills = 0;
  for (; tables.some(({ isOver }) => !isOver); kills++) {
    await Promise.all(
      tables.map(async (table) => {
        for (let visit = 0; visit < VISITS && !table.isOver; visit++) await table.visit();
      }),
    );
    await server.restart('SIGKILL');
  }

  for (const { made, listed } of tables) {
    const record = readRecord(await fetchRecord(server.url, listed.id));
    const peoples = record.steps.filter(({ seat, move }) => seat < 2 && move.type !== 'ready');
    expect(peoples, record.game).toEqual(made);
    expect(verifyRecord(games, record).at(-1).result.scores).toEqual(
      listed.players.map(({ score }) => score),
    );
  }
  expect(server.stderr).not.toContain('"level":"error"');
  await annotate(
    `${tables.length} games, ${kills} kills, ${tables.flatMap(({ made }) => made).length} moves by people`,
  );
}, 900_000);
