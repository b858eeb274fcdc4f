import { HIDDEN } from '@facedown/engine';
import type { Card, Rules } from '@facedown/games/skru';
import { Cards, SideMark, spoken, type Topic } from '../../board/kit.ts';
import { artOf } from './art.ts';

export function topics(rules: Rules): Topic[] {
  const { remember, turn, powers, replicate, call, thief, thiefCards, teams, teamCards } =
    spoken('skruHowToPlay');
  const cards = (faces: readonly (Card | typeof HIDDEN)[], width: number) => (
    <Cards arts={faces.map((face) => artOf(face, rules))} width={width} />
  );
  const usual = [
    { title: remember.title, text: remember.text(rules), picture: cards([HIDDEN, HIDDEN, '2', '6'], 23) },
    { ...turn, picture: cards([HIDDEN, '3'], 44) },
    { ...powers, picture: cards(['7', '9', 'eye', 'swap', 'replica'], 32) },
    {
      title: replicate.title,
      text: replicate.text(rules),
      picture: (
        <>
          {cards(['5'], 36)}={cards(['5'], 36)}
        </>
      ),
    },
    { title: call.title, text: call.text(rules), picture: cards(['green', '-1', '1'], 32) },
  ];
  const withThief = [
    { title: thief.title, text: thief.text(rules), picture: cards(['thief'], 60) },
    { ...thiefCards, picture: cards(['give', 'seeSwap'], 48) },
  ];
  const inTeams = [
    { ...teams, picture: [0, 1, 2, 3].map((seat) => <SideMark key={seat} side={seat % 2} />) },
    { title: teamCards.title, text: teamCards.text(rules), picture: cards(['ping', 'pong', 'any'], 32) },
  ];
  return [...usual, ...(rules.thief ? withThief : []), ...(rules.teams ? inTeams : [])];
}
