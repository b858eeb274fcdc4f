import { at, NOBODY, sum, type Seat } from '@facedown/engine';
import { inColumns, scoreHole, type Golf, type GridScore, type Rules } from '@facedown/games/golf';
import { Cards, leftToRight, spoken, type BoardContext, type ScoreBreakdown } from '../../board/kit.ts';
import { artOf } from './art.ts';

interface Group {
  readonly slots: readonly number[];
  readonly text: string;
}

/** Each matched line, and then the cards that are in none. A card in two lines is counted in the first. */
function linesAndRest({ points, matches }: GridScore): Group[] {
  const left = new Set(points.keys());
  const take = (slots: readonly number[]): string =>
    leftToRight(sum(slots.filter((slot) => left.delete(slot)).map((slot) => at(points, slot))));
  const lines = matches.map(({ kind, slots }) => ({
    slots,
    text: spoken('golf').breakdown.line({ kind, points: take(slots) }),
  }));
  const rest = [...left];
  return rest.length > 0 ? [...lines, { slots: rest, text: take(rest) }] : lines;
}

function columns({ points }: GridScore, rules: Rules): Group[] {
  return inColumns([...points.keys()], rules.columns).map((slots) => ({
    slots,
    text: leftToRight(sum(slots.map((slot) => at(points, slot)))),
  }));
}

function goingOutLine(points: number, { outPenalty }: Rules): string {
  const words = spoken('golf').breakdown;
  return points > 0
    ? words.penalty({ penalty: outPenalty, points: leftToRight(`+${points}`) })
    : words.bonus({ points: leftToRight(points) });
}

export function breakdown({ view, game }: BoardContext<Golf>, seat: Seat): ScoreBreakdown {
  const words = spoken('golf');
  const { players, rules, closer } = view.shared;
  const grids = players.map(({ grid }) => grid);
  const { grid: score, forGoingOut } = at(
    scoreHole(grids, closer === NOBODY ? undefined : closer, rules),
    seat,
  );
  const groups = rules.lines === 'columns' ? columns(score, rules) : linesAndRest(score);
  const width = rules.rows * rules.columns > 6 ? 17 : 22;
  const extras = [
    ...score.blocks.map(() => words.breakdown.block({ points: leftToRight(rules.blockBonus) })),
    ...(forGoingOut === 0 ? [] : [goingOutLine(forGoingOut, rules)]),
  ];
  return {
    note: seat === closer ? (rules.staysDown ? words.knocked : words.wentOut) : undefined,
    items: [
      ...groups.map(({ slots, text }) => ({
        picture: (
          <Cards arts={slots.map((slot) => artOf(game.id, at(at(grids, seat), slot)))} width={width} />
        ),
        text,
      })),
      ...extras.map((text) => ({ text })),
    ],
  };
}
