// "How to play", for the rules in force.
import { HIDDEN, JOKER, rankOf, RANKS, repeat, type Card } from '@facedown/engine';
import { cardValue, RANK_VALUES, type Face, type Rules } from '@facedown/games/golf';
import { Cards, Icon, leftToRight, sentences, spoken, type Topic } from '../../board/kit.ts';
import { artOf } from './art.ts';

const FULL_GRID: readonly Face[] = ['AS', '4H', 'KD', '3C', '4S', HIDDEN, '2D', '4C', '5H'];

function cards(id: string, faces: readonly Face[], width: number, columns?: number) {
  return <Cards arts={faces.map((face) => artOf(id, face))} width={width} columns={columns} />;
}

function smallWidth({ rows, columns }: Rules): number {
  return rows * columns > 6 ? 19 : 28;
}

function signed(points: number): string {
  return leftToRight(String(points).replace('-', '−'));
}

function goal(id: string, rules: Rules): Topic {
  const words = spoken('golfHowToPlay').goal;
  // Diamonds and clubs by turns, for colour. Neither suit has a one-eyed jack.
  const usual: Card[] = RANKS.map((rank, index) => `${rank}${index % 2 ? 'D' : 'C'}` as const);
  const kinds = [
    ...(rules.jokers ? ([JOKER, ...usual] as const) : usual).map((card) => ({
      card,
      option: RANK_VALUES[rankOf(card)].option,
    })),
    ...(rules.oneEyedJacks ? [{ card: 'JH', option: 'oneEyedJacks' } as const] : []),
  ];
  const priced = kinds
    .map((kind) => ({ ...kind, points: cardValue(kind.card, rules) }))
    .toSorted((a, b) => a.points - b.points);
  const listed = priced.filter(({ card, points }) => rankOf(card) !== String(points));
  const values = listed.map(({ option, points }) => words.value({ option, points: signed(points) }));
  return {
    title: words.title,
    text: words.text({ values, rest: listed.length < priced.length }),
    picture: cards(
      id,
      priced.slice(0, 3).map(({ card }) => card),
      32,
    ),
  };
}

function look(id: string, { memoryAid }: Rules): Topic {
  const words = spoken('golfHowToPlay').look;
  const picture = cards(id, [HIDDEN, HIDDEN, '2D', '9S'], 28, 2);
  return { title: words.title, text: words.text({ aided: memoryAid }), picture };
}

function turn(id: string, rules: Rules): Topic {
  const words = spoken('golfHowToPlay').turn;
  return {
    title: words.title,
    text: sentences(
      rules.openingFlips > 0 && words.open({ count: rules.openingFlips }),
      words.text(rules),
      words.discard({ mustSwap: rules.mustSwapDiscard, flip: rules.flipOnDiscard }),
      rules.flipAsTurn && words.flip,
    ),
    picture: (
      <>
        {cards(id, ['3D'], 34)}
        <Icon name="again" />
        {cards(id, [HIDDEN], 34)}
      </>
    ),
  };
}

function match(id: string, rules: Rules): Topic {
  const words = spoken('golfHowToPlay').match;
  const hasBlocks = rules.blockBonus !== 0 && rules.lines !== 'anyPair';
  const nines = (['9S', '9H', '9C'] as const).slice(0, rules.rows);
  return {
    title: words.title(rules),
    text: sentences(
      spoken('golf').tips.match(rules),
      rules.matchedNegatives === 'keep' && words.keep,
      hasBlocks && words.block({ points: signed(rules.blockBonus) }),
    ),
    picture: <>{cards(id, nines, rules.rows === 3 ? 19 : 28, 1)} = 0</>,
  };
}

function end(id: string, rules: Rules): Topic {
  const words = spoken('golfHowToPlay').end;
  const { staysDown, knock, outPenalty, outBonus, rows, columns } = rules;
  const onlyKnocking = staysDown && rules.flipOnDiscard === 'never' && !rules.flipAsTurn;
  const faces = staysDown ? repeat<Face>(HIDDEN, rows * columns) : FULL_GRID.slice(0, rows * columns);
  return {
    title: words.title(rules),
    text: sentences(
      words.how({ way: onlyKnocking ? 'knock' : knock ? 'either' : 'allUp' }),
      words.after(rules),
      outPenalty !== 'none' && words.penalty({ penalty: outPenalty }),
      outBonus !== 0 && words.bonus({ points: signed(outBonus) }),
    ),
    picture: cards(id, faces, smallWidth(rules), columns),
  };
}

export function topics(id: string, rules: Rules): Topic[] {
  return [
    goal(id, rules),
    ...(rules.staysDown ? [look(id, rules)] : []),
    turn(id, rules),
    ...(rules.lines === 'none' ? [] : [match(id, rules)]),
    end(id, rules),
  ];
}
