import {
  RecordFault,
  type Ending,
  type MatchHeader,
  type MoveStep,
  type Seat,
  type Step,
} from '@facedown/engine';
import type { Alert } from './alerts.ts';
import type { ChatLine } from './chat.ts';
import type { EarlierMatch } from './earlier-matches.ts';
import type { MatchSummary } from './history.ts';
import type { Snapshot } from './live-match.ts';
import type { MatchEntry, Store } from './ports.ts';
import type { TableState } from './state.ts';

interface StoredMatch {
  readonly header: MatchHeader;
  readonly steps: Step[];
  readonly ending: Ending | undefined;
  summary?: MatchSummary;
}

/** A store in memory. The table goes through JSON, as it does in a database. */
export class MemoryStore implements Store {
  readonly code: string = '';
  readonly matches = new Map<string, StoredMatch>();
  snapshot: { readonly match: string; readonly snapshot: Snapshot } | undefined;
  /** Those that have been queued and not withdrawn. */
  alerts: readonly Alert[] = [];
  chat: readonly ChatLine[] = [];
  dueAt: number | undefined;
  #json: string;

  constructor(state: object) {
    this.#json = JSON.stringify(state);
  }

  get state(): TableState {
    return JSON.parse(this.#json) as TableState;
  }

  async append(match: string, number: number, step: Step): Promise<void> {
    const { steps } = this.#match(match);
    if (number !== steps.length + 1) throw new Error(`Step ${number} does not follow step ${steps.length}.`);
    this.write(() => steps.push(step));
  }

  async save(state: TableState, match?: MatchEntry, alerts: readonly Alert[] = []): Promise<void> {
    this.write(() => {
      this.#json = JSON.stringify(state);
      this.alerts = [...this.alerts, ...alerts];
      this.dueAt = match?.dueAt;
      if (!match) return;
      const { id, header, length, step, ending, summary } = match;
      const kept = this.matches.get(id)?.steps.slice(0, step ? length - 1 : length) ?? [];
      this.matches.set(id, { header, steps: step ? [...kept, step] : kept, ending, summary });
    });
  }

  async load(match: string, after = 0): Promise<{ header: MatchHeader; steps: Step[] }> {
    const { header, steps } = this.#match(match);
    if (steps.length < after) throw new RecordFault('A step is missing.');
    return { header, steps: steps.slice(after) };
  }

  async saveSnapshot(match: string, snapshot: Snapshot): Promise<void> {
    this.write(() => (this.snapshot = { match, snapshot: structuredClone(snapshot) }));
  }

  async loadSnapshot(match: string): Promise<Snapshot | undefined> {
    return this.snapshot?.match === match ? this.snapshot.snapshot : undefined;
  }

  async moveAfter(match: string, seat: Seat, step: number): Promise<MoveStep | undefined> {
    const later = this.#match(match).steps.slice(step);
    return later.find((each): each is MoveStep => each.by !== 'host' && each.seat === seat);
  }

  async withdrawAlerts(tokenHash: string): Promise<void> {
    this.alerts = this.alerts.filter((alert) => alert.tokenHash !== tokenHash);
  }

  async history(before: number, count: number): Promise<MatchSummary[]> {
    const summaries = [...this.matches.values()].flatMap(({ summary }) => summary ?? []);
    return summaries
      .filter(({ match }) => match < before)
      .toSorted((a, b) => b.match - a.match)
      .slice(0, count);
  }

  async earlierMatches(): Promise<EarlierMatch[]> {
    return [...this.matches].flatMap(([id, { header, ending }]) => (ending ? [{ id, header, ending }] : []));
  }

  async saveSummaries(summaries: readonly MatchSummary[]): Promise<void> {
    for (const summary of summaries) this.write(() => (this.#match(summary.id).summary = summary));
  }

  async saveChat(line: ChatLine, keepFrom: number): Promise<void> {
    this.write(() => (this.chat = [...this.chat.filter(({ id }) => id >= keepFrom && id < line.id), line]));
  }

  async loadChat(count: number): Promise<ChatLine[]> {
    return this.chat.slice(-count);
  }

  #match(id: string): StoredMatch {
    const match = this.matches.get(id);
    if (!match) throw new RecordFault('No such match is stored.');
    return match;
  }

  protected write(change: () => unknown): void {
    change();
  }
}
