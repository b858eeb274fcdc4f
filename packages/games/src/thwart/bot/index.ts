import { canonical, type Bot, type SeatView } from '@facedown/engine';
import { previewPlay } from '../preview.ts';
import type { Move, Thwart } from '../state.ts';
import { chooseEasily } from './easy.ts';
import { cheapest, DEAD_CARD, optionsFor, type Option } from './judge.ts';
import { BLANK, observe, type Memory } from './memory.ts';
import { shed } from './shedding.ts';
import { HARD, NORMAL } from './style.ts';

/** Only the best play is among the options. Any other costs the same, and more for each dead card that it adds. */
function costOf(played: Move, options: readonly Option[], view: SeatView<Thwart>): number | undefined {
  if (played.type !== 'play') return options.find(({ move }) => canonical(move) === canonical(played))?.cost;
  const option = options.find(({ move }) => move.type === 'play');
  if (option?.move.type !== 'play') return undefined;
  const [best, made] = [previewPlay(view, option.move), previewPlay(view, played)];
  if ('code' in best || 'code' in made) return undefined;
  const stopsShort =
    option.reason === 'go-out' && made.hand.length > (view.shared.rules.discardAfterPlay ? 1 : 0);
  return (
    option.cost + DEAD_CARD * Math.max(stopsShort ? 1 : 0, shed(made).dead.length - shed(best).dead.length)
  );
}

export const bot: Bot<Thwart, Memory> = {
  blank: BLANK,
  observe,
  choose(knowledge, { level, covering }, rng) {
    if (level === 'easy') return chooseEasily(knowledge.view, rng);
    const style = level === 'hard' ? HARD : NORMAL;
    // When it covers for a person, it lays down as soon as it can.
    return cheapest(optionsFor(knowledge, covering ? { ...style, holdsUntilLap: 0 } : style)).move;
  },
  /** The cost is in turns. */
  advise(knowledge, _, played) {
    const options = optionsFor(knowledge, HARD);
    const { move, reason, cost } = cheapest(options);
    const paid = played && costOf(played, options, knowledge.view);
    return { move, reason, cost: Math.max(0, (paid ?? cost) - cost) };
  },
};
