// Runs in the page before the page's own scripts. It knows only the DOM, so it serves any build.
{
  /** @type {Map<string, number>} */
  const times = new Map();
  /** @type {Map<string, (time: number) => void>} */
  const waiting = new Map();
  let hasForm = false;
  let hasMoved = false;

  const note = (/** @type {string} */ name, time = performance.now()) => {
    if (times.has(name)) return;
    times.set(name, time);
    waiting.get(name)?.(time);
  };
  /** A task that is posted during a frame runs once the main thread has painted it. */
  const afterThisFrame = (/** @type {string} */ name) => {
    if (times.has(name)) return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => note(name);
    port2.postMessage(0);
  };

  new MutationObserver((changes) => {
    if (!hasForm && document.querySelector('[data-testid="submit-name"]')) {
      hasForm = true;
      requestAnimationFrame(() => afterThisFrame('form'));
    }
    const changed = new Set(changes.map(({ attributeName }) => attributeName));
    // A frame may come so late that it shows only the end of the motion.
    if (times.has('tap') && changed.has('data-moving')) hasMoved = true;
    if (!changed.has('data-frames')) return;
    afterThisFrame('drawn');
    if (hasMoved) afterThisFrame('motion');
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-frames', 'data-moving'] });

  addEventListener('pointerup', ({ timeStamp }) => note('tap', timeStamp), true);

  globalThis.WebSocket = class extends WebSocket {
    /** @param {ConstructorParameters<typeof WebSocket>} given */
    constructor(...given) {
      super(...given);
      let heard = 0;
      // The first message accepts the join, and the table follows it.
      this.addEventListener('message', () => ++heard === 2 && note('connected'));
    }
  };

  Reflect.set(globalThis, 'marks', {
    /** In ms since the navigation began. */
    timeOf: (/** @type {string} */ name) =>
      times.get(name) ?? new Promise((resolve) => waiting.set(name, resolve)),
    forgetTap() {
      hasMoved = false;
      times.delete('tap');
      times.delete('motion');
    },
    /** How long a fixed piece of work takes. */
    work() {
      const began = performance.now();
      JSON.stringify(Array.from({ length: 100_000 }, (_, index) => Math.sqrt(index)));
      return performance.now() - began;
    },
  });
}
