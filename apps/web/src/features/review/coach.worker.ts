import { at, clockwiseFrom, replay } from '@facedown/engine';
import { catalogue } from '@facedown/games/catalogue';
import { forecastFor } from '@facedown/games/chances';
import type { Review, ReviewRequest } from './coaching.ts';
import { judge, mistakesOf, type Judgement, type Mistake } from './review.ts';

const REPORT_MS = 250;

const report = (news: Partial<Review>): void => postMessage(news);

async function coach({ record, first }: ReviewRequest): Promise<void> {
  const game = await catalogue.load(record.game, record.rulesVersion);
  if (!game) throw new Error(`There is no game called ${record.game}.`);
  const positions = [...replay(game, record, record.steps)];
  const match = { game, record, positions };
  const forecast = forecastFor(game, at(positions, 0));
  if (forecast) {
    const { unit, sides } = forecast;
    report({ odds: { unit, sides, byStep: positions.map((position) => forecast.chances(position)) } });
  }
  const bot = await game.loadBot();
  const judgements: (Judgement | undefined)[] = record.names.map(() => undefined);
  let [steps, reportedAt] = [0, 0];
  for (const seat of clockwiseFrom(first, judgements.length)) {
    const mistakes: Mistake[] = [];
    for (const mistake of mistakesOf(match, bot, seat)) {
      if (mistake) mistakes.push(mistake);
      steps++;
      if (performance.now() - reportedAt < REPORT_MS) continue;
      reportedAt = performance.now();
      report({ progress: steps / positions.length / judgements.length });
    }
    judgements[seat] = judge(match, forecast, mistakes);
    report({ judgements });
  }
  report({ state: 'done' });
}

addEventListener('message', ({ data }: MessageEvent<ReviewRequest>) => void coach(data).catch(reportError));
