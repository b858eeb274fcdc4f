import { begin, resolveOptions, seededRng, viewOf, type Card } from '@facedown/engine';
import { thwart, type Group, type Thwart } from '@facedown/games/thwart';
import { refusalAt, contextOf } from '../../../board/context.ts';
import { occupantsFor } from '../../../board/testing/moments.ts';
import { sampled } from '../../../board/testing/sampler.ts';
import { PHONE, screenFaults } from '../../../board/testing/screens.ts';
import { inHand } from '../draft.ts';
import { uis } from '../ui.tsx';
import { BLANK, cardOf, settle, type TapEffect, type Local } from '../local.ts';

const ui = uis.thwart;
export const cards = (text: string) => text.split(' ') as Card[];
export const group = (seat: number, need: string, text: string): Group => ({
  seat,
  need,
  cards: cards(text),
  newLow: 0,
  newHigh: 0,
});

/** Seat 0 at a table, having just drawn the last card of `hand`. With no contract it has laid down. */
export class Player {
  local: Local;
  sent: Thwart['move'] | undefined;
  said: string | undefined;
  readonly #groups: readonly Group[];
  readonly #contract: string;
  readonly #dealt;
  #hand: string;

  constructor(hand: string, contract: string, groups: readonly Group[] = [], seatCount = 3) {
    [this.#hand, this.#contract, this.#groups] = [hand, contract, groups];
    const options = resolveOptions(thwart.options, {}, seatCount);
    this.#dealt = begin(thwart, options, seatCount, () => seededRng('front')).state;
    this.local = settle(BLANK, this.frame());
  }

  frame(exposed = false) {
    const players = this.#dealt.players.map((player, seat) => ({
      ...player,
      down: this.#groups.some((each) => each.seat === seat),
      ...(seat === 0 && { hand: cards(this.#hand), contract: this.#contract }),
    }));
    const state = { ...this.#dealt, players, groups: this.#groups, active: 0, phase: 'play' } as const;
    const hands = players.map(({ hand }, seat) => ({ own: thwart.own(state, seat), cards: hand }));
    const view = viewOf(thwart, state, 0);
    return {
      match: 1,
      step: 1,
      view,
      events: [],
      waiting: [0],
      result: undefined,
      exposed: exposed ? hands : undefined,
    };
  }

  table({ large = false, exposed = false } = {}) {
    const occupants = occupantsFor(this.#dealt.players.length);
    return contextOf(this.frame(exposed), this.local, { game: thwart, occupants, large, live: true });
  }

  get hand(): string {
    return inHand(this.local).map(cardOf).join(' ');
  }

  holds(hand: string): this {
    this.#hand = hand;
    this.local = settle(this.local, this.frame());
    return this;
  }

  tap(...ids: string[]): this {
    for (const id of ids) {
      const table = this.table();
      const buttons = ui.panel?.(table)?.choices ?? ui.actions(table);
      const piece = ui.scene(table, PHONE).find((each) => each.id === id);
      this.#act(id, buttons.find((each) => each.id === id)?.effect ?? piece?.tap);
    }
    return this;
  }

  drag(id: string, target: string): this {
    const pieces = ui.scene(this.table(), PHONE);
    if (!pieces.some((piece) => piece.id === target)) throw new Error(`There is no ${target} to drop on`);
    this.#act(target, pieces.find((piece) => piece.id === id)?.drops?.[target]);
    return this;
  }

  /** On screens of any size. */
  faults({
    enlarged,
    exposed,
    samples = 30,
  }: { enlarged?: number; exposed?: boolean; samples?: number } = {}): string[] {
    return sampled(`thwart ${this.#contract} ${enlarged} ${exposed}`, samples, (sampler) =>
      screenFaults(ui, this.table({ exposed }), sampler.screen(), enlarged),
    );
  }

  #act(id: string, effect: TapEffect | undefined): void {
    if (!effect) throw new Error(`Nothing answers at ${id}`);
    this.said = effect.say ?? (effect.move && refusalAt(this.table(), effect.move));
    if (this.said) return;
    this.local = effect.local ?? this.local;
    this.sent = effect.move;
  }
}
