import { commitTo, hashText, seededRng, type Move, type Shuffle } from '@facedown/engine';
import { catalogue } from '@facedown/games/catalogue';
import { expect, onTestFinished } from 'vitest';
import type { HostNews } from '../messages.ts';
import { PracticeTable } from '../practice-table.ts';
import type { PracticeSpec } from '../spec.ts';
import { runBots, runTable } from '../threads.ts';

export function shuffleOf(seed: string, seats: number): Shuffle {
  const serverSeed = hashText(seed);
  return { serverSeed, commitment: commitTo(serverSeed), contributions: Array<string>(seats).fill('') };
}

/** A short match for Ada and two bots. */
export async function specOf(id: string, seed = id): Promise<PracticeSpec> {
  const game = await catalogue.load(id);
  return {
    game: id,
    options: { ...game?.short } as PracticeSpec['options'],
    players: [{ bot: 'easy' }, { name: 'Ada', bot: '' }, { bot: 'easy' }],
    shuffle: shuffleOf(seed, 3),
  };
}

interface Tab {
  readonly table: PracticeTable;
  /** All that the page was sent. */
  readonly news: HostNews[];
  /** All that the bots were asked. */
  readonly asked: unknown[];
}

/** Both threads' work in this one, over real ports. With `botsThink` false, their thread never answers. */
export async function openTab(
  slot: string,
  spec?: PracticeSpec,
  { botsThink = true, keepsMatch = false } = {},
): Promise<Tab> {
  const [page, bots] = [new MessageChannel(), new MessageChannel()];
  const [faults, news, asked]: [unknown[], HostNews[], unknown[]] = [[], [], []];
  const report = (error: unknown): void => void faults.push(error);
  const host = runTable(page.port2, bots.port1, { report, fail: report });
  if (botsThink) runBots(bots.port2, { report, fail: report });
  page.port1.addEventListener('message', ({ data }) => data.news && news.push(data.news));
  bots.port2.addEventListener('message', ({ data }) => asked.push(data.args[0]));
  function stop(): void {
    void host.close();
    for (const { port1 } of [page, bots]) port1.close();
  }
  onTestFinished(() => {
    stop();
    expect(faults).toEqual([]);
  });
  const thread = { port: page.port1, lost: new Promise<string>(() => {}), stop };
  return {
    table: await PracticeTable.over(thread, catalogue, { slot, spec, keepsMatch, botPaceMs: 0 }),
    news,
    asked,
  };
}

/** Resolves once the bots have nothing more to do. */
export function settled(table: PracticeTable): Promise<void> {
  return new Promise((resolve) => {
    const review = (): void => {
      if (table.frame?.waiting.some((seat) => seat !== table.seat)) return;
      stop();
      resolve();
    };
    const stop = table.onChange(review);
    review();
  });
}

/** Makes the moves of an easy bot with no memory, until `isDone` or the end. */
export async function playUntil(table: PracticeTable, isDone: () => boolean = () => false): Promise<Move[]> {
  const bot = await table.game.loadBot();
  const made: Move[] = [];
  for (await settled(table); !table.result && !isDone(); await settled(table)) {
    const { shared, own } = table.view ?? {};
    if (!shared || !own) throw new Error('The person has no view.');
    const view = { shared, own };
    const knowledge = { view, memory: bot.observe(bot.blank, view, []) };
    const move = bot.choose(knowledge, { level: 'easy', covering: false }, seededRng(`${table.step}`));
    await table.move(move);
    made.push(move);
  }
  return made;
}
