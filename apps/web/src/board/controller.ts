import type { Kinds, Seat } from '@facedown/engine';
import type { Point } from '@facedown/renderer';
import { signal } from '@preact/signals';
import { DOUBLE_TAP_MS, isNear } from '../parts/doubleTap.ts';
import { spoken } from '../words/locale.ts';
import type { Frame } from './feed.ts';
import type { Front, Intent, Table } from './front.ts';
import { refusalLine } from './lines.ts';
import { play } from './sounds.ts';
import { refusalAt, settled, tableOf, type Setting } from './table.ts';
import { BOARD_WORDS } from './words.ts';

/** A longer question does not fit the dock of a phone in large mode, and is asked in a sheet. */
const LONGEST_IN_DOCK = 52;
/** Enter counts as a tap in a place of its own, since the focus may move by itself between two presses. */
const AT_FOCUS: Point = { x: -1000, y: -1000 };

export interface Hint<K extends Kinds = Kinds> {
  readonly move: K['move'];
  readonly reason: string;
}

/** Where an intent came from. */
export interface Source {
  readonly id: string;
  /** Needs no second step, even where moves are confirmed. */
  readonly certain?: boolean;
  /** A drag is never the second half of a double tap, however soon it began. */
  readonly dragged?: boolean;
}

export interface Wiring<K extends Kinds> extends Setting<K> {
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
  wiring: Wiring<K>;
  readonly #front: Front<K, Local>;
  #last: Gesture | undefined;
  /** The press of a pointer or a key that the next intent comes from, with its event's own time. */
  #press: { readonly time: number; readonly point: Point } | undefined;

  constructor(front: Front<K, Local>, frame: Frame<K>, wiring: Wiring<K>) {
    this.#front = front;
    this.wiring = wiring;
    this.frame = signal(frame);
    this.local = signal(settled(front, front.blank, frame));
  }

  get table(): Table<K, Local> {
    return { ...tableOf(this.frame.value, this.local.value, this.wiring), turnedTo: this.turnedTo.value };
  }

  /** What is asked about the move that awaits confirmation: a line for the dock, or the words of a sheet. */
  get question(): { readonly line?: string; readonly sheet?: Intent['confirm'] } {
    const { move, followUp, confirm } = this.staged.value?.intent ?? {};
    if (!move || confirm) return { sheet: confirm };
    const line = this.#front.question(this.table, move, followUp);
    if (line.length <= LONGEST_IN_DOCK) return { line };
    const { confirmTitle: title, confirm: yes } = spoken(BOARD_WORDS);
    return { sheet: { title, text: line, yes } };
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
    if (move && (intent.confirm || (this.wiring.confirming && !source.certain)))
      this.staged.value = { intent, source };
    else void this.#carryOut(intent, source);
  }

  confirm(): void {
    const staged = this.staged.value;
    if (!staged || this.#isEcho(staged.intent, { id: 'confirm' })) return;
    this.staged.value = undefined;
    void this.#carryOut(staged.intent, staged.source);
  }

  /** Call as a pointer goes down, with its event's `timeStamp`. */
  notePointer(point: Point, time: number): void {
    this.#press = { point, time };
  }

  /** Call before a key takes effect. After one that steers, the next Enter is meant however soon it comes. */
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

  /** Takes back the latest thing that is short of a move: a confirmation, a close-up, or a choice. */
  cancel(): void {
    if (this.staged.value) this.staged.value = undefined;
    else if (this.enlarged.value !== undefined) this.enlarged.value = undefined;
    else if (this.sending.value === undefined) {
      const { table } = this;
      this.local.value = this.#front.cancel?.(table) ?? settled(this.#front, table.local, table);
      this.notice.value = this.hinted.value = undefined;
    }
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
  #isEcho({ move, enlarge }: Intent<K, Local>, { id, dragged }: Source): boolean {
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
