import type { Card } from '@facedown/engine';
import type { ThwartOptions } from '@facedown/games/thwart';
import { Cards, Icon, Picture, spoken, type Topic } from '../../board/kit.ts';
import { BACK, freeArt, heldArt, laidArt, SEALED, wonArt } from './art/cards.ts';

export function topics(options: ThwartOptions): Topic[] {
  const free = options.freeCards === 0 ? 'none' : options.freeScores ? 'scoring' : 'plain';
  const words = spoken('thwartHowToPlay');
  const row = (cards: readonly Card[]) => <Cards arts={cards.map((card) => laidArt(card, '7'))} width={23} />;
  return [
    { ...words.contract, picture: <Picture art={SEALED} width={84} height={58} /> },
    {
      title: words.turn.title,
      text: words.turn.text(options),
      picture: (
        <>
          <Cards arts={[BACK]} width={34} />
          <Icon name="again" />
          <Cards arts={[heldArt('9C')]} width={34} />
        </>
      ),
    },
    {
      ...words.groups,
      picture: (
        <span class="thwart-stack">
          {row(['KS', 'KH', 'KC'])}
          {row(['5D', '6D', 'JK', '8D'])}
        </span>
      ),
    },
    {
      title: words.out.title,
      text: words.out.text(options),
      picture: (
        <>
          {row(['QH', 'QS'])}+{row(['QD'])}
        </>
      ),
    },
    {
      title: words.win.title,
      text: words.win.text({ free }),
      picture: <Picture art={free === 'none' ? wonArt() : freeArt(options)} width={92} height={62} />,
    },
  ];
}
