import type { HostThread } from '@facedown/practice';

/** Starts a worker for the table and one for its bots. `slot` is the stored match that they will have, if any. */
export function startThreads(slot: string): HostThread {
  // The tab that opened a slot last has it. Storage enforces that too, but only at the next write.
  const tabs = slot ? new BroadcastChannel(`facedown.practice.${slot}`) : undefined;
  tabs?.postMessage(null);
  const [toTable, toBots] = [new MessageChannel(), new MessageChannel()];
  const workers = [[toTable.port2, toBots.port1], [toBots.port2]].map((ports) => {
    const worker = new Worker(new URL('./practice.worker.ts', import.meta.url), { type: 'module' });
    worker.postMessage(null, ports);
    return worker;
  });
  return {
    port: toTable.port1,
    lost: new Promise((resolve) => {
      tabs?.addEventListener('message', () => resolve('other-tab'));
      for (const worker of workers) worker.addEventListener('error', () => resolve('no-worker'));
    }),
    stop(): void {
      tabs?.close();
      for (const worker of workers) worker.terminate();
    },
  };
}
