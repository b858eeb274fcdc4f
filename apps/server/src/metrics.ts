import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';

/** What `/metrics` reports. No label holds anything that a user chose. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #answers = new Map<string, number>();

  constructor({ enabled }: { enabled: boolean }) {
    // These sample the event loop on a timer, which is waste when nobody can read them.
    if (enabled) collectDefaultMetrics({ register: this.#registry });
    const answers = this.#answers;
    this.#registry.registerMetric(
      new Counter({
        name: 'facedown_intents_total',
        help: 'Moves and commands, by how they were answered.',
        labelNames: ['type', 'outcome'],
        registers: [],
        collect() {
          for (const [labels, count] of answers) this.labels(...labels.split(' ')).inc(count);
          answers.clear();
        },
      }),
    );
  }

  get contentType(): string {
    return this.#registry.contentType;
  }

  /** On every move's path, so it only counts; the labels are worked out when read. */
  answered(type: string, outcome: string): void {
    const labels = `${type} ${outcome}`;
    this.#answers.set(labels, (this.#answers.get(labels) ?? 0) + 1);
  }

  gauge(name: string, help: string, read: () => number): void {
    const collect = function (this: Gauge): void {
      this.set(read());
    };
    this.#registry.registerMetric(new Gauge({ name: `facedown_${name}`, help, collect, registers: [] }));
  }

  text(): Promise<string> {
    return this.#registry.metrics();
  }
}
