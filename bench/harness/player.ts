import type { RemoteTable } from '../../packages/client/src/index.ts';
import { Refusal, seededRng, type Bot } from '../../packages/engine/src/index.ts';

export interface Habits {
  readonly paceMs: number;
  moved(): void;
}

/** Plays a real client's seat as a normal bot would, until it is closed. */
export function playSeat(table: RemoteTable, bot: Bot, { paceMs, moved }: Habits): void {
  const rng = seededRng(table.token);
  let memory = bot.blank;
  let seen = table.frame;
  let isBusy = false;

  const move = async (): Promise<void> => {
    if (paceMs > 0) await new Promise((resolve) => setTimeout(resolve, paceMs));
    const { frame } = table;
    const own = frame?.view.own;
    if (!own || table.ended || !frame.waiting.includes(own.seat)) return;
    const knowledge = { view: { shared: frame.view.shared, own }, memory };
    await table.move(bot.choose(knowledge, { level: 'normal', covering: false }, rng));
    moved();
  };
  const act = (): void => {
    const { frame, seat } = table;
    if (isBusy || !table.connected || seat === undefined || !frame?.waiting.includes(seat)) return;
    isBusy = true;
    void move()
      .catch((error: unknown) => {
        // It was closed, or a bot covered the seat just as it came back.
        if (!(error instanceof Refusal && (table.ended || error.code === 'stale'))) throw error;
      })
      .then(() => {
        isBusy = false;
        act();
      });
  };
  const observe = (): void => {
    const { frame } = table;
    if (frame?.match !== seen?.match) memory = bot.blank;
    if (frame?.view.own) memory = bot.observe(memory, { ...frame.view, own: frame.view.own }, frame.events);
    seen = frame;
  };

  observe();
  act();
  table.onChange(() => {
    if (table.frame !== seen) observe();
    act();
  });
}

/** Resolves once a table's match is over. */
export function matchEnd(table: RemoteTable): Promise<void> {
  return new Promise((resolve) => {
    const stop = table.onChange(() => {
      if (table.phase !== 'over') return;
      stop();
      resolve();
    });
  });
}
