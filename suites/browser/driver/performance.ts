import { at, seatView, type Seat } from '@facedown/engine';
import { expect } from '@playwright/test';
import type { Visitor } from '../rig/visitor.ts';
import { drillOf } from './games/index.ts';
import type { Hands } from './hands.ts';
import type { Script } from './script.ts';

/** Resolves once the page shows this step, and has no move on its way. */
export function reaches(visitor: Visitor, step: number): Promise<void> {
  return visitor.shows(`[data-board][data-step="${step}"]:not([data-busy]) .stage-canvas[data-frames]`);
}

/** A script as it is played through the interface, with one pair of hands for each seat. */
export class Performance {
  step = 0;
  /** The seats that have made a move by dragging. */
  readonly draggers = new Set<Seat>();
  readonly script: Script;
  readonly players: readonly Hands[];

  constructor(script: Script, players: readonly Hands[]) {
    this.script = script;
    this.players = players;
  }

  /** The step to be made next, with its mover's hands and view. */
  get next() {
    const { game, steps, positions } = this.script;
    const { seat, move } = at(steps, this.step);
    const view = seatView(game, at(positions, this.step).state, seat);
    return { seat, move, view, hands: at(this.players, seat) };
  }

  /** Plays on until `holds` is true of the next step. */
  async until(holds: (next: Performance['next']) => unknown): Promise<void> {
    while (!holds(this.next)) await this.advance();
  }

  /** Plays to the end, and checks that each player is shown the winner. */
  async finish(): Promise<void> {
    while (this.step < this.script.steps.length) await this.advance();
    for (const { visitor } of this.players) await this.expectWinner(visitor);
  }

  async expectWinner(visitor: Visitor): Promise<void> {
    const sheet = visitor.sheet('winner');
    await sheet.waitFor();
    const { winners = [], scores = [] } = this.script.positions.at(-1)?.result ?? {};
    expect(winners).not.toEqual([]);
    const totals = await Promise.all(
      scores.map((_, seat) => sheet.locator(`[data-seat="${seat}"] > :last-child`).innerText()),
    );
    expect(totals.map((text) => Number(text.replace('−', '-').replace(/[^\d-]/g, '')))).toEqual(scores);
    for (const seat of winners.length > 2 ? [] : winners) {
      const { name } = at(this.players, seat).visitor;
      if (name !== visitor.name) await expect(sheet.locator('h2')).toContainText(name);
    }
  }

  async advance(): Promise<void> {
    const { hands, seat, move } = this.next;
    try {
      await reaches(hands.visitor, this.step);
      await this.make();
      await reaches(hands.visitor, ++this.step);
    } catch (cause) {
      throw new Error(`Near step ${this.step}, seat ${seat} could not ${JSON.stringify(move)}.`, { cause });
    }
  }

  /** The gestures of the next step, without waiting for what comes of them. Every third is a drag, if it can be. */
  async make(): Promise<void> {
    const { hands, seat, move, view } = this.next;
    const { visitor } = hands;
    if (move.type === 'ready') return hands.press(visitor.sheet('round').locator(visitor.action('ready')));

    const drill = drillOf(this.script.game);
    const { large } = visitor.traits;
    const way = this.step % 3 === 0 && !large && drill.drag?.(move, view);
    if (way && hands.drag) {
      const piece = (id: string) => visitor.page.locator(`[data-piece^="${id}"]`).first();
      await hands.drag(piece(way[0]), piece(way[1]));
      this.draggers.add(seat);
    } else await drill.make(hands, move, view);

    const isAsked = ['call', 'guess', 'change'].includes(move.type);
    if (large && !isAsked) await hands.press(visitor.action('confirm'));
  }
}
