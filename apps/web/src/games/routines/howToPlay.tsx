import type { Card, Routine, Routines } from '@facedown/games/routines';
import { Cards, Icon, Picture, spoken, type Topic } from '../../board/kit.ts';
import { faceArt, routineArt } from './art.ts';

export function topics({ guessPenalty }: Routines['options']): Topic[] {
  const words = spoken('routinesHowToPlay');
  const cards = (faces: readonly Card[], width: number) => (
    <Cards arts={faces.map((card) => faceArt(card))} width={width} />
  );
  const routine = (shown: Routine, width: number) => (
    <Picture art={routineArt(shown)} width={width} height={width * 0.75} />
  );
  return [
    {
      ...words.lay,
      picture: (
        <>
          {cards(['R7'], 34)}≥{cards(['B3'], 34)}
        </>
      ),
    },
    { ...words.routine, picture: routine(2, 84) },
    {
      title: words.guess.title,
      text: words.guess.text({ penalty: guessPenalty }),
      picture: (
        <>
          {routine(9, 64)}
          <Icon name="help" />
        </>
      ),
    },
    {
      ...words.change,
      picture: (
        <>
          {routine(4, 36)}
          <Icon name="again" />
          {routine(7, 36)}
        </>
      ),
    },
  ];
}
