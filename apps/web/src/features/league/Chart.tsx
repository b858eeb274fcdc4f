import { useMemo } from 'preact/hooks';
import { spoken } from '../../shared/words/locale.ts';
import { winsOverTime, type Moment, type Placing } from './figures.ts';
import { day, figure } from './formats.ts';
import type { LeagueMatch } from './matches.ts';

/** Each line has a shape and a dash of its own, as well as a colour. */
const LOOKS = [
  { colour: '#ffcd57', dash: undefined, shape: 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0' },
  { colour: '#7fd0ff', dash: '8 5', shape: 'M-4.5-4.5h9v9h-9z' },
  { colour: '#ff9f8f', dash: '1 5', shape: 'M0-6l6 10.5h-12z' },
  { colour: '#8ce8b4', dash: '9 5 1 5', shape: 'M0-6.5l6 6.5-6 6.5-6-6.5z' },
  { colour: '#d3b4ff', dash: '3 5', shape: 'M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z' },
] as const;
const [WIDTH, HEIGHT, TOP, BOTTOM, RIGHT] = [300, 150, 10, 140, 290];
const [MOST_POINTS, TABLE_COLUMNS] = [60, 3];

interface Props {
  readonly matches: readonly LeagueMatch[];
  readonly placings: readonly Placing[];
  /** Has a line, however low their place. */
  readonly person: number | undefined;
}

/** Round numbers from 0 to the first that is no less than `most`. */
function gridLines(most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(most / 4, 1)));
  const gap = power * ([1, 2, 5].find((times) => times * power * 4 >= most) ?? 10);
  return Array.from({ length: Math.max(Math.ceil(most / gap), 1) + 1 }, (_, index) => index * gap);
}

type Point = readonly [x: number, y: number];

/** The point of a line that is at `x`, or its start if it begins after that. */
function pointAt(points: readonly Point[], x: number): Point {
  const next = points.findIndex(([at]) => at >= x);
  const [from, to = [x, BOTTOM]] = [points[next - 1], points.at(next)];
  return from ? [x, from[1] + ((to[1] - from[1]) * (x - from[0])) / (to[0] - from[0])] : to;
}

function Lines({
  moments,
  people,
}: {
  readonly moments: readonly Moment[];
  readonly people: readonly Placing[];
}) {
  const grid = gridLines(people[0]?.wins ?? 0);
  const [top, last] = [grid.at(-1) ?? 1, moments.at(-1)?.count ?? 1];
  const left = 10 + 8 * figure(top).length;
  const x = (count: number) => left + ((RIGHT - left) * count) / last;
  const y = (wins: number) => BOTTOM - ((BOTTOM - TOP) * wins) / top;
  const lines = people.map(({ wins }, index) => {
    const points = moments.flatMap((moment, at): Point[] => {
      const [now, before] = [moment.wins[index], moments[at - 1]];
      if (now === undefined) return [];
      const point = [x(moment.count), y(now)] as const;
      return before?.wins[index] === undefined ? [[x(before?.count ?? 0), y(0)], point] : [point];
    });
    // Lines that end level would hide each other's shapes.
    const level = people.slice(0, index).filter((other) => y(wins) - y(other.wins) < 8).length;
    const { colour, dash, shape } = LOOKS[index] ?? LOOKS[0];
    return (
      <g key={index} style={{ color: colour }} data-testid="chart-line">
        <polyline points={points.join(' ')} stroke-dasharray={dash} />
        <path d={shape} transform={`translate(${pointAt(points, RIGHT - 14 * level).join(' ')})`} />
      </g>
    );
  });
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={spoken('league').chartLabel({ count: last })}
    >
      {grid.map((wins) => (
        <g key={wins}>
          <line x1={left} x2={RIGHT} y1={y(wins)} y2={y(wins)} />
          <text x={left - 6} y={y(wins) + 4}>
            {figure(wins)}
          </text>
        </g>
      ))}
      {lines.toReversed()}
    </svg>
  );
}

/** The two ends of the time axis: their days, or their numbers where those would not tell them apart. */
function span(first: LeagueMatch, last: LeagueMatch): string[] {
  const isOneDay = day(first.endedAt) === day(last.endedAt);
  return [first, last].map(({ endedAt, match }) =>
    isOneDay || endedAt === null ? spoken('league').match({ number: match }) : day(endedAt),
  );
}

function Numbers({
  moments,
  people,
}: {
  readonly moments: readonly Moment[];
  readonly people: readonly Placing[];
}) {
  const words = spoken('league');
  return (
    <table class="league-table">
      <thead>
        <tr>
          <th scope="col">{words.columns.player}</th>
          {moments.map(({ count, match }) => (
            <th key={count} scope="col">
              {words.afterMatch({ number: match.match })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {people.map(({ person, name }, index) => (
          <tr key={person}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            {moments.map(({ count, wins }) => (
              <td key={count}>{figure(wins[index] ?? 0)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The leaders' wins, match by match. Time runs from left to right in every language, as the digits do. */
export function Chart({ matches, placings, person }: Props) {
  const words = spoken('league');
  const { people, moments, columns } = useMemo(() => {
    const trailing = placings.slice(LOOKS.length).filter((each) => each.person === person);
    const shown = [...placings.slice(0, LOOKS.length - trailing.length), ...trailing];
    const ids = shown.map((each) => each.person);
    return {
      people: shown,
      moments: winsOverTime(matches, ids, MOST_POINTS),
      columns: winsOverTime(matches, ids, TABLE_COLUMNS),
    };
  }, [matches, placings, person]);
  const [first, last] = [matches.findLast(({ stopped }) => !stopped), moments.at(-1)?.match];
  if (!first || !last || first === last) return null;
  return (
    <section data-testid="chart">
      <h3>{words.chart}</h3>
      <div class="league-card league-chart">
        <div dir="ltr">
          <Lines moments={moments} people={people} />
          <p class="muted league-span">
            {span(first, last).map((end) => (
              <bdi key={end}>{end}</bdi>
            ))}
          </p>
        </div>
        <ul class="plain-list league-legend">
          {people.map(({ person: id, name }, index) => {
            const { colour, dash, shape } = LOOKS[index] ?? LOOKS[0];
            return (
              <li key={id}>
                <svg viewBox="-28 -8 36 16" style={{ color: colour }} aria-hidden="true">
                  <polyline points="-26,0 0,0" stroke-dasharray={dash} />
                  <path d={shape} />
                </svg>
                <bdi>{name}</bdi>
              </li>
            );
          })}
        </ul>
        <details>
          <summary data-testid="chart-numbers">{words.chartNumbers}</summary>
          <Numbers moments={columns} people={people} />
        </details>
      </div>
    </section>
  );
}
