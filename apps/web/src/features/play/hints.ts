import type { TableClient } from '@facedown/client';
import type { Game } from '@facedown/engine';
import { reloadForPart } from '../../shared/browser/upgrade.ts';
import type { Hint } from '../../board/controller.ts';
import type { Frame } from '../../board/feed.ts';

export function allowsHints({ game, options, table, seat }: TableClient): boolean {
  if (seat === undefined || !game.allowsHints(options)) return false;
  const people = table.members.filter(({ id, bot }) => !bot && table.seats.includes(id));
  return table.settings.hints === 'on' || (table.settings.hints === 'solo' && people.length === 1);
}

/** Makes hints from one player's own frames. They wait in a list until a hint is wanted, and the bot with it. */
export class Adviser {
  readonly #game: Game;
  #unread: Frame[] = [];
  #latest: Frame | undefined;
  #memory: unknown;

  constructor(game: Game) {
    this.#game = game;
  }

  see(frame: Frame): void {
    if (frame.step === this.#latest?.step) return;
    // What was remembered before a gap may no longer be true.
    if (frame.step - 1 !== this.#latest?.step) [this.#unread, this.#memory] = [[], undefined];
    this.#unread.push((this.#latest = frame));
  }

  async advise(): Promise<Hint> {
    const parts = Promise.all([this.#game.loadBot(), import('./hintRng.ts')]);
    const [bot, { seededRng }] = await parts.catch((error: unknown) => {
      void reloadForPart();
      throw error;
    });
    const { shared, own } = this.#latest?.view ?? {};
    if (!shared || !own) throw new Error('Only a seated player can be advised.');
    for (const { view, events } of this.#unread.splice(0)) {
      if (view.own) this.#memory = bot.observe(this.#memory ?? bot.blank, { ...view, own: view.own }, events);
    }
    // Seeded by the step, so that asking twice gives one answer.
    const rng = seededRng(`hint ${this.#latest?.step}`);
    return bot.advise({ view: { shared, own }, memory: this.#memory ?? bot.blank }, rng);
  }
}
