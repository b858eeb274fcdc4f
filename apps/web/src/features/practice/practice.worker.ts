// Both threads run this one script, so that the rules and the bots are fetched once.
import { runBots, runTable } from '@facedown/practice/threads';

addEventListener(
  'message',
  ({ ports: [first, second] }: MessageEvent) => {
    // These are faults that the table survives. `reportError` would tell the page that the thread has failed.
    if (first && second) runTable(first, second, console.error);
    else if (first) runBots(first, console.error);
  },
  { once: true },
);
