import type { Kinds, Seat } from '@facedown/engine';
import type { Point } from '@facedown/renderer';
import { signal } from '@preact/signals';
import { spoken } from '../words/locale.ts';
import type { Frame } from './feed.ts';
import type { Front, Intent, Table } from './front.ts';
import { refusalLine } from './lines.ts';
import { play } from './sounds.ts';
import { refusalAt, settled, tableOf, type Setting } from './table.ts';
import { BOARD_WORDS } from './words.ts';

export const DOUBLE_TAP_MS = 400;
const SAME_PLACE = 28;
/** Enter counts as a tap in a place of its own, since the focus may move by itself between two presses. */
const AT_FOCUS: Point = { x: -1000, y: -1000 };

export interface Hint<K extends Kinds = Kinds> {
  readonly move: K['move'];
  readonly reason: string;
}

/** Where an intent came from. */
export interface Source {
  readonly id: string;
  readonly label: string;
  /** Needs no second step in large mode. */
  readonly certain?: boolean;
}

export interface Wiring<K extends Kinds> extends Setting<K> {
  readonly paused: boolean;
  readonly submit: ((move: K['move']) => Promise<unknown>) | undefined;
}

interface Gesture {
  readonly time: number;
  readonly id: string;
  readonly point: Point | undefined;
  /** It changed what lies under the finger. */
  readonly weighty: boolean;
}

function codeOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
}

/** Takes an intent from tap to move: refuses it, asks for confirmation, or sends it. It touches no DOM. */
export class Controller<K extends Kinds, Local> {
  readonly frame;
  readonly local;
  readonly enlarged = signal<Seat | undefined>(undefined);
  readonly turnedTo = signal<Seat | undefined>(undefined);
  /** Chosen, and awaiting confirmation. */
  readonly staged = signal<{ readonly intent: Intent<K, Local>; readonly source: Source } | undefined>(
    undefined,
  );
  /** The source of a move that is on its way. */
  readonly sending = signal<string | undefined>(undefined);
  readonly notice = signal<{ readonly text: string; readonly tone: 'refusal' | 'hint' } | undefined>(
    undefined,
  );
  readonly hinted = signal<K['move'] | undefined>(undefined);
  /** Where the pointer last went down, unless a key has been pressed since. */
  point: Point | undefined;
  wiring: Wiring<K>;
  readonly #front: Front<K, Local>;
  #last: Gesture | undefined;

  constructor(front: Front<K, Local>, frame: Frame<K>, wiring: Wiring<K>) {
    this.#front = front;
    this.wiring = wiring;
    this.frame = signal(frame);
    this.local = signal(settled(front, front.blank, frame));
  }

  get table(): Table<K, Local> {
    return { ...tableOf(this.frame.value, this.local.value, this.wiring), turnedTo: this.turnedTo.value };
  }

  receive(frame: Frame<K>): void {
    const before = this.table;
    const fresh = frame.match !== before.match;
    this.frame.value = frame;
    if (!fresh && frame.step === before.step) return;
    this.local.value = settled(this.#front, fresh ? this.#front.blank : before.local, frame);
    const { acting, allows } = this.table;
    const staged = this.staged.value?.intent.move;
    // Where seats act at once, another's move must not undo a choice.
    if (fresh || (staged && !allows(staged))) this.staged.value = undefined;
    if (fresh || (acting && !before.acting)) this.enlarged.value = undefined;
    if (String(frame.waiting) !== String(before.waiting)) this.turnedTo.value = undefined;
    if (acting || before.acting) this.notice.value = this.hinted.value = undefined;
  }

  act(intent: Intent<K, Local>, source: Source): void {
    const { move, turnTo } = intent;
    if (turnTo !== undefined) return void (this.turnedTo.value = turnTo);
    if (this.#isEcho(intent, source) || (move && this.sending.value !== undefined)) return;
    const code = move && (this.wiring.paused ? 'paused' : refusalAt(this.table, move));
    if (code !== undefined) return this.#refuse(refusalLine(this.#front, code));
    this.notice.value = this.staged.value = undefined;
    if (move && (intent.confirm || (this.wiring.large && !source.certain)))
      this.staged.value = { intent, source };
    else void this.#carryOut(intent, source);
  }

  confirm(): void {
    const staged = this.staged.value;
    if (!staged || this.#isEcho(staged.intent, { id: 'confirm', label: '' })) return;
    this.staged.value = undefined;
    void this.#carryOut(staged.intent, staged.source);
  }

  /** Call before a key takes effect. After one that steers, the next Enter is meant however soon it comes. */
  noteKey(key: string): void {
    this.point = key === 'Enter' || key === ' ' ? AT_FOCUS : undefined;
    if (!this.point && this.#last) this.#last = { ...this.#last, point: undefined };
  }

  cancel(): void {
    if (this.staged.value) this.staged.value = undefined;
    else this.enlarged.value = undefined;
  }

  async askHint(hint: () => Promise<Hint<K>>): Promise<void> {
    const { step } = this.frame.value;
    const advice = await hint().catch(() => undefined);
    if (this.frame.value.step !== step) return;
    const reason = advice && spoken(this.#front.words).reasons[advice.reason];
    this.notice.value = { text: reason ?? spoken(BOARD_WORDS).noHint, tone: 'hint' };
    this.hinted.value = advice?.move;
    if (advice && this.#front.prepare) this.local.value = this.#front.prepare(this.table, advice.move);
  }

  /** True for the second half of a double tap. Quick taps in different places are all meant. */
  #isEcho({ move, enlarge }: Intent<K, Local>, { id }: Source): boolean {
    const [last, time, point] = [this.#last, performance.now(), this.point];
    const weighty = move !== undefined || enlarge !== undefined;
    if (last && time - last.time < DOUBLE_TAP_MS && (weighty || last.weighty)) {
      const near =
        point && last.point && Math.hypot(point.x - last.point.x, point.y - last.point.y) < SAME_PLACE;
      if (near || last.id === id) return true;
    }
    this.#last = { time, id, point, weighty };
    return false;
  }

  async #carryOut({ move, followUp, local, enlarge, say }: Intent<K, Local>, source: Source): Promise<void> {
    const before = this.table;
    if (local !== undefined) this.local.value = local;
    this.enlarged.value = enlarge;
    if (say) this.#refuse(say);
    if (!move) return;
    this.sending.value = source.id;
    try {
      await this.wiring.submit?.(move);
      if (followUp) await this.wiring.submit?.(followUp);
    } catch (error) {
      if (this.frame.value.step === before.step) this.local.value = before.local;
      this.#refuse(refusalLine(this.#front, codeOf(error)));
    } finally {
      this.sending.value = undefined;
    }
  }

  #refuse(text: string): void {
    this.notice.value = { text, tone: 'refusal' };
    play('bad');
  }
}
