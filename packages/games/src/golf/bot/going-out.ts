import { repeat, sum } from '@facedown/engine';
import { OUT_PENALTIES } from '../score.ts';
import { deckOf, mean } from './deck.ts';
import type { LineWorth } from './grid.ts';
import { FADING, logistic, savedByTurn, type Opposition } from './rivals.ts';

/** The penalty or bonus to expect for going out, with this score and so many unknown cards, so many laps from now. */
export type OutCost = (score: number, unknown: number, laps: number) => number;

/** Makes the logistic curve close to the normal one. */
const STEEPNESS = 1.7;
/** The variance of a rival's last turn, and of a card that it has seen and this seat has not, as parts of a card's. */
const VARIANCE = { lastTurn: 0.6, chosen: 0.3 };
/** A tie has no penalty, and scores are whole numbers. */
const TIE = 0.5;

export function outCostOf(opposition: Opposition, worth: LineWorth): OutCost | undefined {
  const { rules, grids } = opposition;
  if (rules.outPenalty === 'none' && rules.outBonus === 0) return undefined;
  const { values } = deckOf(rules);
  const cardVariance = mean(values.map((value) => value ** 2)) - mean(values) ** 2;
  const rivals = opposition.rivals.map((rival) => {
    const unknown = sum(rival.grid.lines.slice(0, rules.columns).map(({ down }) => down));
    return {
      score: grids.total(worth, rival.grid),
      saved: savedByTurn(opposition, rival, worth),
      doubt: unknown + (rival.down - unknown) * VARIANCE.chosen + (rules.lastLap ? VARIANCE.lastTurn : 0),
    };
  });
  /** By the laps until the seat goes out, how many first turns' savings a rival has made by the end. */
  const turns = [0, 1, 2].map((laps) =>
    sum(repeat(0, laps + (rules.lastLap ? 1 : 0)).map((_, lap) => FADING ** lap)),
  );

  return (score, unknown, laps) => {
    let isLowest = 1;
    for (const rival of rivals) {
      const lead = rival.score - rival.saved * (turns[laps] as number) - score + TIE;
      isLowest *= logistic((STEEPNESS * lead) / Math.sqrt(1 + cardVariance * (unknown + rival.doubt)));
    }
    return isLowest * rules.outBonus + (1 - isLowest) * OUT_PENALTIES[rules.outPenalty](score);
  };
}
