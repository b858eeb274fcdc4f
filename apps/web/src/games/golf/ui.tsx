import { at, HIDDEN, NOBODY, type Seat } from '@facedown/engine';
import { columnScore, columnsOf, type Face, type Golf, type Reason } from '@facedown/games/golf';
import {
  cardName,
  Cards,
  Icon,
  leftToRight,
  spoken,
  type Action,
  type BoardContext,
  type GameUi,
  type GameWords,
  type Lesson,
  type ScoreBreakdown,
} from '../../board/kit.ts';
import { ACCENTS, type GolfId } from './accents.ts';
import { artOf } from './art.ts';
import { question } from './question.ts';
import { closeUp, scene } from './scene.ts';
import { motions, narrate, SOUNDS } from './story.ts';

function prompt(table: BoardContext<Golf>): string {
  const { prompts } = spoken('golf');
  const { phase, active, closer, players, rules } = table.view.shared;
  const lastLap = closer !== NOBODY;
  if (!table.acting) return prompts.waiting({ name: table.name(active), lastLap });
  if (phase === 'open')
    return prompts.open({
      left: rules.openingFlips - at(players, active).grid.filter((face) => face !== HIDDEN).length,
    });
  if (phase === 'draw') return prompts.draw({ lastLap });
  if (phase === 'flip') return table.allows({ type: 'pass' }) ? prompts.mayFlip : prompts.mustFlip;
  const held = cardName(table.view.own?.held || HIDDEN);
  return table.allows({ type: 'discard' }) ? prompts.place({ card: held }) : prompts.swap({ card: held });
}

function actions({ allows }: BoardContext<Golf>): Action<Golf>[] {
  const words = spoken('golf');
  const all: Action<Golf>[] = [
    { id: 'discard', label: words.discardIt, effect: { move: { type: 'discard' } } },
    { id: 'pass', label: words.pass, effect: { move: { type: 'pass' } } },
  ];
  return all.filter(({ effect }) => effect.move && allows(effect.move));
}

function tip({ view, game }: BoardContext<Golf>) {
  const { tips } = spoken('golf');
  const { phase, rules, closer } = view.shared;
  if (closer !== NOBODY) return { id: 'golf-last', text: tips.last };
  if (phase === 'open') return { id: 'golf-open', text: tips.open };
  if (phase === 'draw') return { id: 'golf-draw', text: tips.draw };
  if (phase === 'place')
    return { id: `${game.id}-place`, text: rules.swapFaceUp ? tips.match({ rows: rules.rows }) : tips.final };
  return undefined;
}

function breakdown({ view, game }: BoardContext<Golf>, seat: Seat): ScoreBreakdown {
  const { players, rules, closer } = view.shared;
  return {
    note: seat === closer ? spoken('golf').wentOut : undefined,
    items: columnsOf(at(players, seat).grid).map((column) => ({
      picture: <Cards arts={column.map((face) => artOf(game.id, face))} width={rules.rows === 2 ? 22 : 17} />,
      text: leftToRight(columnScore(column, rules)),
    })),
  };
}

function lessons(id: GolfId): Lesson[] {
  const words = spoken('golf').lessons;
  const rows = id === 'golf9' ? 3 : 2;
  const cards = (faces: readonly Face[], width: number, columns?: number) => (
    <Cards arts={faces.map((face) => artOf(id, face))} width={width} columns={columns} />
  );
  const sudden = id === 'golf-sudden';
  const small = rows === 3 ? 19 : 28;
  const full: Face[] = ['AS', '4H', 'KD', '3C', '4S', HIDDEN, '2D', '4C', '5H'];
  return [
    { ...words.goal, picture: cards(['JK', 'KS', 'AH'], 32) },
    {
      title: words.turn.title,
      text: words.turn.text({ sudden }),
      picture: (
        <>
          {cards(['3D'], 34)}
          <Icon name="again" />
          {cards([HIDDEN], 34)}
        </>
      ),
    },
    {
      title: words.match.title,
      text: words.match.text({ rows }),
      picture: <>{cards((['9S', '9H', '9C'] as const).slice(0, rows), small, 1)} = 0</>,
    },
    {
      title: words.end.title,
      text: words.end.text({ sudden }),
      picture: cards(full.slice(0, rows * 3), small, 3),
    },
  ];
}

function ui(id: GolfId): GameUi<Golf> {
  return {
    accent: ACCENTS[id],
    cloth: ['#1a7355', '#135a47', '#0a3833'],
    words: (): GameWords<Golf, Reason> => spoken('golf'),
    best: 'lowest',
    blank: undefined,
    scene,
    closeUp,
    actions,
    prompt,
    question,
    tip,
    motions,
    sound: ({ type }) => SOUNDS[type],
    narrate,
    ending: ({ view }) => (view.shared.closer === NOBODY ? spoken('golf').log.lapLimit : undefined),
    breakdown,
    lessons: () => lessons(id),
  };
}

export const uis = { golf6: ui('golf6'), golf9: ui('golf9'), 'golf-sudden': ui('golf-sudden') };
