// Both threads run this one script, so that the rules and the bots are fetched once.
import { runBots, runTable } from '@facedown/practice/threads';

addEventListener(
  'message',
  ({ ports: [first, second] }: MessageEvent) => {
    const faults = { report: console.error, fail: (error: unknown): void => reportError(error) };
    if (first && second) runTable(first, second, faults);
    else if (first) runBots(first, faults);
  },
  { once: true },
);
