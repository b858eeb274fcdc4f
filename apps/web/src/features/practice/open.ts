import { PracticeTable, type PracticeSpec } from '@facedown/practice';
import { games } from '../../shared/rules.ts';
import { currentPerson, ownName } from '../../shared/stored/person.ts';
import { remembered } from '../../shared/stored/preferences.ts';
import { spoken } from '../../shared/words/locale.ts';

export type { FinishedPractice, PracticeSpec, PracticeTable } from '@facedown/practice';

/** The time that a bot takes over each move. */
export const botPaceMs = remembered<number>(
  'botPaceMs',
  800,
  (value) => typeof value === 'number' && value >= 0 && value <= 10_000,
);

function startThreads(key: string) {
  const workers = [0, 1].map(
    () => new Worker(new URL('./practice.worker.ts', import.meta.url), { type: 'module' }),
  );
  const [toTable, toBots] = [new MessageChannel(), new MessageChannel()];
  workers[0]?.postMessage(null, [toTable.port2, toBots.port1]);
  workers[1]?.postMessage(null, [toBots.port2]);
  // The tab that opened a slot last has it. Storage enforces that too, but only at the next write.
  const tabs = key ? new BroadcastChannel(`facedown.practice.${key}`) : undefined;
  tabs?.postMessage(null);
  return {
    port: toTable.port1,
    lost: new Promise<string>((resolve) => {
      tabs?.addEventListener('message', () => resolve('other-tab'));
      for (const worker of workers) worker.addEventListener('error', () => resolve('no-worker'));
    }),
    stop(): void {
      tabs?.close();
      for (const worker of workers) worker.terminate();
    },
  };
}

function withOwnName(spec: PracticeSpec): PracticeSpec {
  const name = ownName.value || spoken('home').stranger;
  return { ...spec, players: spec.players.map((each) => (each.bot || each.name ? each : { ...each, name })) };
}

/**
 * Deals a spec in place of the slot's match, or with none, resumes that. Each person who uses the browser has their
 * own slots, and the empty one stores nothing. Rejects with a `Refusal`. Close the table when done with it.
 * @public
 */
export function openPractice(slot: string, spec?: PracticeSpec): Promise<PracticeTable> {
  const key = slot && `${currentPerson.value}/${slot}`;
  return PracticeTable.over(startThreads(key), games, {
    slot: key,
    spec: spec && withOwnName(spec),
    botPaceMs: botPaceMs.value,
  });
}
