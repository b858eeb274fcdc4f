import { at, seatView, type Seat } from '@facedown/engine';
import { expect } from '@playwright/test';
import type { Visitor } from '../rig/visitor.ts';
import { moveDriverOf } from './games/index.ts';
import type { Input } from './input.ts';
import type { MatchPlan } from './plan.ts';

/** Resolves once the page shows this step, and has no move on its way. */
export function reaches(visitor: Visitor, step: number): Promise<void> {
  return visitor.shows(`[data-board][data-step="${step}"]:not([data-busy]) .stage-canvas[data-frames]`);
}

/** Plays a planned match through the interface, with one input for each seat. */
export class MatchDriver {
  step = 0;
  /** The seats that have made a move by dragging. */
  readonly draggers = new Set<Seat>();
  readonly plan: MatchPlan;
  readonly players: readonly Input[];

  constructor(plan: MatchPlan, players: readonly Input[]) {
    this.plan = plan;
    this.players = players;
  }

  /** The step to be made next, with its mover's input and view. */
  get next() {
    const { game, steps, positions } = this.plan;
    const { seat, move } = at(steps, this.step);
    const view = seatView(game, at(positions, this.step).state, seat);
    return { seat, move, view, input: at(this.players, seat) };
  }

  /** Plays on until `holds` is true of the next step. */
  async until(holds: (next: MatchDriver['next']) => unknown): Promise<void> {
    while (!holds(this.next)) await this.advance();
  }

  /** Plays to the end, and checks that each player is shown the winner. */
  async finish(): Promise<void> {
    while (this.step < this.plan.steps.length) await this.advance();
    for (const { visitor } of this.players) await this.expectWinner(visitor);
  }

  async expectWinner(visitor: Visitor): Promise<void> {
    const sheet = visitor.sheet('winner');
    await sheet.waitFor();
    const { winners = [], scores = [] } = this.plan.positions.at(-1)?.result ?? {};
    expect(winners).not.toEqual([]);
    const totals = await Promise.all(
      scores.map((_, seat) => sheet.locator(`[data-seat~="${seat}"] > :last-child`).innerText()),
    );
    expect(totals.map((text) => Number(text.replace('−', '-').replace(/[^\d-]/g, '')))).toEqual(scores);
    for (const seat of winners.length > 2 ? [] : winners) {
      const { name } = at(this.players, seat).visitor;
      if (name !== visitor.name) await expect(sheet.locator('h2')).toContainText(name);
    }
  }

  async advance(): Promise<void> {
    const { input, seat, move } = this.next;
    try {
      await reaches(input.visitor, this.step);
      await this.make();
      this.step += 1;
      await reaches(input.visitor, this.step);
    } catch (cause) {
      throw new Error(`Near step ${this.step}, seat ${seat} could not ${JSON.stringify(move)}.`, { cause });
    }
  }

  /** The gestures of the next step, without waiting for what comes of them. Every third is a drag, if it can be. */
  async make(): Promise<void> {
    const { input, seat, move, view } = this.next;
    const { visitor } = input;
    if (move.type === 'ready') return input.press(visitor.sheet('round').locator(visitor.action('ready')));

    const driver = moveDriverOf(this.plan.game);
    const { large } = visitor.traits;
    const dragged = this.step % 3 === 0 && !large && driver.drag?.(move, view);
    if (dragged && input.drag) {
      const piece = (id: string) => visitor.page.locator(`[data-piece^="${id}"]`).first();
      await input.drag(piece(dragged[0]), piece(dragged[1]));
      this.draggers.add(seat);
    } else await driver.make(input, move, view);

    const hasOwnConfirmation = ['call', 'guess', 'change'].includes(move.type);
    if (large && !hasOwnConfirmation) await input.press(visitor.action('confirm'));
  }
}
