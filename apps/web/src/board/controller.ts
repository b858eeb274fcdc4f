import type { GameTypes, Seat } from '@facedown/engine';
import type { EarlyMotion, Point } from '@facedown/renderer';
import { signal } from '@preact/signals';
import { DOUBLE_TAP_MS, isNear } from '../shared/browser/doubleTap.ts';
import { spoken } from '../shared/words/locale.ts';
import type { Frame } from './feed.ts';
import type { GameUi, TapEffect, BoardContext } from './gameUi.ts';
import { refusalLine } from './lines.ts';
import { play } from './sound/sounds.ts';
import { refusalAt, settled, contextOf, type BoardConfig } from './context.ts';

/** A longer question does not fit the dock of a phone in large mode, and is asked in a sheet. */
const LONGEST_IN_DOCK = 52;
/** Enter counts as a tap in a place of its own, since the focus may move by itself between two presses. */
const AT_FOCUS: Point = { x: -1000, y: -1000 };

export interface Hint<K extends GameTypes = GameTypes> {
  readonly move: K['move'];
  readonly reason: string;
}

/** Where an effect came from. */
export interface Source {
  readonly id: string;
  /** Needs no second step, even where moves are confirmed. */
  readonly certain?: boolean;
  /** A drag is never the second half of a double tap, however soon it began. */
  readonly dragged?: boolean;
  /** It is selected or pressed, so that its effect would undo that. */
  readonly isChosen?: boolean;
}

export interface ControllerConfig<K extends GameTypes> extends BoardConfig<K> {
  readonly paused: boolean;
  /** Every move waits for confirmation. */
  readonly confirming: boolean;
  readonly submit: ((move: K['move']) => Promise<unknown>) | undefined;
}

interface Gesture {
  /** When it took effect, by `performance.now()`. */
  shownAt: number;
  /** What came of it has yet to be drawn. */
  undrawn: boolean;
  readonly id: string;
  readonly point: Point | undefined;
  /** It changed what lies under the finger. */
  readonly weighty: boolean;
}

function codeOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
}

/** Takes an effect from tap to move: refuses it, asks for confirmation, or sends it. It touches no DOM. */
export class Controller<K extends GameTypes, Local> {
  readonly frame;
  readonly local;
  readonly enlarged = signal<Seat | undefined>(undefined);
  readonly turnedTo = signal<Seat | undefined>(undefined);
  /** Chosen, and awaiting confirmation. */
  readonly awaitingConfirm = signal<
    { readonly effect: TapEffect<K, Local>; readonly source: Source } | undefined
  >(undefined);
  /** The source of a move that is on its way. */
  readonly sending = signal<string | undefined>(undefined);
  /** What is shown of that move until a step settles it. It is no part of `table`, so nothing reports it. */
  readonly early = signal<readonly EarlyMotion[] | undefined>(undefined);
  readonly notice = signal<{ readonly text: string; readonly tone: 'refusal' | 'hint' } | undefined>(
    undefined,
  );
  readonly hinted = signal<K['move'] | undefined>(undefined);
  config: ControllerConfig<K>;
  readonly #ui: GameUi<K, Local>;
  #last: Gesture | undefined;
  /** The move that `early` shows, and its follow-up. */
  #shownEarly: TapEffect<K, Local> = {};
  /** What a hint set up, and the sources that the player has since chosen again. */
  #prepared: { readonly local: Local; readonly ids: Set<string> } | undefined;
  /** The press of a pointer or a key that the next effect comes from, with its event's own time. */
  #press: { readonly time: number; readonly point: Point } | undefined;

  constructor(ui: GameUi<K, Local>, frame: Frame<K>, config: ControllerConfig<K>) {
    this.#ui = ui;
    this.config = config;
    this.frame = signal(frame);
    this.local = signal(settled(ui, ui.blank, frame));
  }

  get table(): BoardContext<K, Local> {
    return { ...contextOf(this.frame.value, this.local.value, this.config), turnedTo: this.turnedTo.value };
  }

  /** What is asked about the move that awaits confirmation: a line for the dock, or the words of a sheet. */
  get question(): { readonly line?: string; readonly sheet?: TapEffect['confirm'] } {
    const { move, followUp, confirm } = this.awaitingConfirm.value?.effect ?? {};
    if (!move || confirm) return { sheet: confirm };
    const line = this.#ui.question(this.table, move, followUp);
    if (line.length <= LONGEST_IN_DOCK) return { line };
    const { confirmTitle: title, confirm: yes } = spoken('board');
    return { sheet: { title, text: line, yes } };
  }

  receive(frame: Frame<K>): void {
    const before = this.table;
    const fresh = frame.match !== before.match;
    this.frame.value = frame;
    if (!fresh && frame.step === before.step) return;
    this.local.value = settled(this.#ui, fresh ? this.#ui.blank : before.local, frame);
    const { acting, allows } = this.table;
    const { move, followUp } = this.#shownEarly;
    // A move that is still allowed has not been made, so this step was another seat's.
    if (move && (fresh || !allows(move)))
      this.#showEarly(followUp && allows(followUp) ? { move: followUp } : {});
    const awaitingConfirm = this.awaitingConfirm.value?.effect.move;
    // Where seats act at once, another's move must not undo a choice.
    if (fresh || (awaitingConfirm && !allows(awaitingConfirm))) this.awaitingConfirm.value = undefined;
    if (fresh || (acting && !before.acting)) this.enlarged.value = undefined;
    if (String(frame.waiting) !== String(before.waiting)) this.turnedTo.value = undefined;
    if (acting || before.acting) this.notice.value = this.hinted.value = undefined;
  }

  act(effect: TapEffect<K, Local>, source: Source): void {
    const { move, turnTo } = effect;
    if (turnTo !== undefined) return void (this.turnedTo.value = turnTo);
    if (this.#isEcho(effect, source) || (move && this.sending.value !== undefined)) return;
    if (!move && this.#obeysHint(source)) return void (this.enlarged.value = undefined);
    const code = move && (this.config.paused ? 'paused' : refusalAt(this.table, move));
    if (code !== undefined) return this.#refuse(refusalLine(this.#ui, code));
    this.notice.value = this.awaitingConfirm.value = undefined;
    if (move && (effect.confirm || (this.config.confirming && !source.certain)))
      this.awaitingConfirm.value = { effect, source };
    else void this.#carryOut(effect, source);
  }

  confirm(): void {
    const awaitingConfirm = this.awaitingConfirm.value;
    if (!awaitingConfirm || this.#isEcho(awaitingConfirm.effect, { id: 'confirm' })) return;
    this.awaitingConfirm.value = undefined;
    void this.#carryOut(awaitingConfirm.effect, awaitingConfirm.source);
  }

  /** Call as a pointer goes down, with its event's `timeStamp`. */
  notePointer(point: Point, time: number): void {
    this.#press = { point, time };
  }

  /** Call before a key takes effect. After a key that moves the focus, the next Enter is never a double tap. */
  noteKey(key: string, time: number): void {
    this.#press = key === 'Enter' || key === ' ' ? { point: AT_FOCUS, time } : undefined;
    if (!this.#press) this.#last = undefined;
  }

  /** Call whenever the board has been drawn. */
  noteDrawn(): void {
    const last = this.#last;
    if (!last?.undrawn) return;
    last.shownAt = performance.now();
    last.undrawn = this.sending.value !== undefined;
  }

  /** Cancels the latest step that is not yet a move: a confirmation, a close-up, or a choice. */
  cancel(): void {
    if (this.awaitingConfirm.value) this.awaitingConfirm.value = undefined;
    else if (this.enlarged.value !== undefined) this.enlarged.value = undefined;
    else if (this.sending.value === undefined) {
      const { table } = this;
      this.local.value = this.#ui.cancel?.(table) ?? settled(this.#ui, table.local, table);
      this.notice.value = this.hinted.value = undefined;
    }
  }

  async askHint(hint: () => Promise<Hint<K>>): Promise<void> {
    const { step } = this.frame.value;
    const advice = await hint().catch(() => undefined);
    if (this.frame.value.step !== step) return;
    const reason = advice && this.#ui.words().reasons[advice.reason];
    this.notice.value = { text: reason ?? spoken('board').noHint, tone: 'hint' };
    this.hinted.value = advice?.move;
    if (!advice) return;
    this.awaitingConfirm.value = this.enlarged.value = undefined;
    if (this.#ui.prepare) this.local.value = this.#ui.prepare(this.table, advice.move);
    this.#prepared = { local: this.local.value, ids: new Set() };
  }

  /** A player who does as a hint says may tap what it has already chosen for them. Only a second tap undoes that. */
  #obeysHint({ id, isChosen }: Source): boolean {
    const prepared = this.#prepared;
    if (!isChosen || !prepared || !this.hinted.value || prepared.local !== this.local.value) return false;
    const isFirst = !prepared.ids.has(id);
    prepared.ids.add(id);
    return isFirst;
  }

  /** True for the second half of a double tap. Quick taps in different places all count. */
  #isEcho({ move, enlarge }: TapEffect<K, Local>, { id, dragged }: Source): boolean {
    const [last, now] = [this.#last, performance.now()];
    // A screen reader clicks with neither a pointer nor a key.
    const { time = now, point } = this.#press ?? {};
    this.#press = undefined;
    const weighty = move !== undefined || enlarge !== undefined;
    if (last && !dragged && time < last.shownAt + DOUBLE_TAP_MS && (weighty || last.weighty)) {
      if (last.id === id || (point && last.point && isNear(point, last.point))) return true;
    }
    this.#last = { shownAt: now, undrawn: true, id, point, weighty };
    return false;
  }

  async #carryOut(
    { move, followUp, local, enlarge, say }: TapEffect<K, Local>,
    source: Source,
  ): Promise<void> {
    const before = this.table;
    if (local !== undefined) this.local.value = local;
    this.enlarged.value = enlarge;
    if (say) this.#refuse(say);
    if (!move) return;
    this.sending.value = source.id;
    try {
      this.#showEarly({ move, followUp });
      await this.config.submit?.(move);
      if (followUp) await this.config.submit?.(followUp);
    } catch (error) {
      if (this.frame.value.step === before.step) this.local.value = before.local;
      this.#refuse(refusalLine(this.#ui, codeOf(error)));
    } finally {
      this.sending.value = undefined;
      this.#showEarly({});
      this.noteDrawn();
    }
  }

  #showEarly({ move, followUp }: TapEffect<K, Local>): void {
    this.#shownEarly = { move, followUp };
    this.early.value =
      move && (move.type === 'ready' ? [] : this.#ui.earlyMotions(this.table, move, followUp));
  }

  #refuse(text: string): void {
    this.notice.value = { text, tone: 'refusal' };
    play('bad');
  }
}
