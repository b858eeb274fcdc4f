import type { GameTypes } from '@facedown/engine';
import { signal } from '@preact/signals';
import { sentences } from '../shared/words/grammar.ts';
import { spoken } from '../shared/words/locale.ts';
import type { Feed, Recall } from './feed.ts';
import type { GameUi, BoardContext } from './gameUi.ts';
import { isScored } from './context.ts';

const LOG_STEPS = { live: 48, relaxed: 200 };
const SPOKEN_STEPS = 3;
const SPOKEN_ON_RETURN = 16;

/** A step, with who moved for the viewer if they did not. */
type Entry<K extends GameTypes, Local> = BoardContext<K, Local> & Pick<Recall['steps'][number], 'by'>;

function roundOf<K extends GameTypes>({ game, view }: BoardContext<K>): number {
  return game.progress(view.shared).round;
}

/** Recalled steps have no views of their own, so each is given the present one. */
export function recalledAt<K extends GameTypes, Local>(
  now: BoardContext<K, Local>,
  steps: Recall<readonly K['event'][]>['steps'],
): Entry<K, Local>[] {
  return steps.map(({ step, events, by }, place) => {
    const later = steps.slice(place + 1).flatMap((each) => each.events);
    return { ...now, later, step, events, by };
  });
}

/** A recalled score screen, which has only the public view. */
export function scoredAt<K extends GameTypes, Local>(
  now: BoardContext<K, Local>,
  { step, shared }: NonNullable<Recall['scores']>,
): BoardContext<K, Local> {
  return {
    ...now,
    step,
    view: { shared, own: undefined },
    events: [],
    waiting: [],
    acting: false,
    result: undefined,
  };
}

function narrate<K extends GameTypes, Local>(ui: GameUi<K, Local>, table: BoardContext<K, Local>): string[] {
  return table.events.flatMap((event) => ui.narrate(event, table) ?? []);
}

export function linesOf<K extends GameTypes, Local>(
  ui: GameUi<K, Local>,
  entries: readonly Entry<K, Local>[],
): string[] {
  const { playedBy } = spoken('board');
  return entries.flatMap((entry, place) => [
    ...(entry.by && entry.by !== entries[place - 1]?.by ? [playedBy[entry.by]] : []),
    ...narrate(ui, entry),
  ]);
}

/** What has happened since the viewer's last turn. It keeps steps, not words, so that it follows the language. */
export class Journal<K extends GameTypes, Local> {
  /** The last few steps in words. Each is added to the live region once, so quick steps do not cut one another off. */
  readonly speech = signal<readonly { readonly key: number; readonly text: string }[]>([]);
  /** False while steps are missing from the start of the list. */
  readonly isWhole = signal(true);
  readonly isRecalling = signal(false);
  /** The latest score screen that is known here. */
  readonly scored = signal<BoardContext<K, Local> | undefined>(undefined);
  readonly #steps = signal<readonly Entry<K, Local>[]>([]);
  readonly #ui: GameUi<K, Local>;
  readonly #recall: Feed<K>['recall'];
  #count = 0;
  /** Counts the list's fresh starts. An answer to a request from before the latest is ignored. */
  #starts = 0;
  /** The server has steps that the list lacks. */
  #isBehind = false;

  constructor(ui: GameUi<K, Local>, recall?: Feed<K>['recall']) {
    this.#ui = ui;
    this.#recall = recall;
  }

  get lines(): string[] {
    return linesOf(this.#ui, this.#steps.value);
  }

  get latest(): string | undefined {
    const table = this.#steps.value.at(-1);
    return table && narrate(this.#ui, table).at(-1);
  }

  /** `isMoving` is true while a move from this page is on its way. */
  record(
    table: BoardContext<K, Local>,
    before: BoardContext<K, Local> | undefined,
    { isMoving = false } = {},
  ): void {
    const ui = this.#ui;
    const follows = before?.match === table.match && table.step === before.step + 1 && table.heard !== false;
    const turnEnded = before?.acting && !isScored(before) && (!table.acting || isScored(table));
    // A turn that this page did not play may have been a bot's, and then the list goes further back.
    const isWhole = follows
      ? !turnEnded || isMoving
      : table.step === 0 && (table.events.length > 0 || !this.#recall);
    if (follows && !(turnEnded && isMoving)) this.#keep([...this.#steps.value, table]);
    else {
      this.#starts++;
      this.#isBehind = false;
      this.isRecalling.value = false;
      this.isWhole.value = true;
      this.#keep([table]);
    }
    if (!isWhole) {
      this.#isBehind = true;
      this.isWhole.value = false;
      void this.catchUp();
    }

    if (isScored(table)) this.scored.value = table;
    else if (!follows) this.scored.value = undefined;

    const isNewHand = !isScored(table) && (!before || roundOf(before) !== roundOf(table));
    const text = [
      ...table.events.map((event) => ui.speak?.(event, table) ?? ui.narrate(event, table)),
      isNewHand && ui.briefing?.(table),
    ];
    // What is spoken of a memory game is for this moment only, so it must not stay in the page.
    if (table.game.fleetingFields) this.speech.value = [];
    this.#say(text);
  }

  /** Asks the server for what the list lacks. If that fails, the list goes on saying that it is not whole. */
  async catchUp(): Promise<void> {
    if (!this.#isBehind || !this.#recall) return;
    const start = ++this.#starts;
    this.isRecalling.value = true;
    const recall = await this.#recall().catch(() => undefined);
    if (start !== this.#starts) return;
    this.isRecalling.value = false;
    const known = this.#steps.value;
    const now = known.at(-1);
    if (!recall || !now) return;
    const since = known.filter(({ step }) => step > (recall.steps.at(-1)?.step ?? -1));
    const entries = recalledAt(now, [...recall.steps, ...since]).map((entry) => {
      const heard = known.find(({ step, events }) => step === entry.step && events.length > 0);
      return heard ? { ...heard, by: entry.by } : entry;
    });
    if (recall.scores) this.scored.value ??= scoredAt(now, recall.scores);
    this.#isBehind = false;
    this.isWhole.value = recall.isWhole;
    this.#keep(entries);
    const hasJustReturned = known[0]?.heard === false && !known[0].later;
    if (hasJustReturned) this.#say(this.lines.slice(-SPOKEN_ON_RETURN));
  }

  #keep(entries: readonly Entry<K, Local>[]): void {
    const most = LOG_STEPS[entries.at(-1)?.relaxed ? 'relaxed' : 'live'];
    if (entries.length > most) this.isWhole.value = false;
    this.#steps.value = entries.slice(-most);
  }

  #say(lines: readonly (string | false | undefined)[]): void {
    const text = sentences(...lines);
    this.speech.value = [...this.speech.value, { key: ++this.#count, text }].slice(-SPOKEN_STEPS);
  }
}
