import type { MatchRecord } from '@facedown/engine';
import { catalogue } from '@facedown/games/catalogue';
import type { Review } from './coaching.ts';
import { costliest, review, type Mistake } from './review.ts';

const REPORT_MS = 250;

const report = (progress: Review): void => postMessage(progress);

async function coach(record: MatchRecord): Promise<void> {
  const game = await catalogue.load(record.game, record.rulesVersion);
  if (!game) throw new Error(`There is no game called ${record.game}.`);
  let mistakes: Mistake[] = [];
  let [steps, reportedAt] = [0, 0];
  for (const mistake of review(game, await game.loadBot(), record)) {
    if (mistake) mistakes = costliest([...mistakes, mistake]);
    steps++;
    if (performance.now() - reportedAt < REPORT_MS) continue;
    reportedAt = performance.now();
    report({ state: 'thinking', steps, mistakes });
  }
  report({ state: 'done', steps, mistakes });
}

addEventListener('message', ({ data }: MessageEvent<MatchRecord>) => void coach(data).catch(reportError));
