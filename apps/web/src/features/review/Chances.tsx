import { allSeats, at, type Seat } from '@facedown/engine';
import { useMemo } from 'preact/hooks';
import { isolate, commas, spaceAfter } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { Odds } from './coaching.ts';
import type { ReplayedMatch } from './describeMove.ts';
import { percentage, signed } from './figures.ts';
import type { Account, Mistake } from './review.ts';

/** The rivals' lines differ in dash as well as in colour. */
const LOOKS = [
  { colour: '#7fd0ff', dash: undefined },
  { colour: '#ff9f8f', dash: '6 3' },
  { colour: '#8ce8b4', dash: '1 3.5' },
  { colour: '#d3b4ff', dash: '8 3 1 3' },
  { colour: '#fdf7e8', dash: '3 3' },
  { colour: '#ff9bd8', dash: '12 4' },
  { colour: '#a9b8c4', dash: '1 3 1 6' },
] as const;
const OWN_LOOK = { colour: '#ffcd57', dash: undefined };
const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 148, 38, 310, 11, 126];
const [MOST_POINTS, MOST_LABELS, TABLE_ROWS] = [140, 10, 10];
const MARKER = 8;

interface Props {
  readonly match: ReplayedMatch;
  readonly odds: Odds;
  readonly seat: Seat;
  readonly mistakes: readonly Mistake[];
}

/** So many steps, evenly spread from the first to the last. */
function spread(last: number, most: number): number[] {
  const gaps = Math.max(1, Math.min(last, most));
  return allSeats(gaps + 1).map((index) => Math.round((index * last) / gaps));
}

/** The step at which each round was dealt. */
function dealsIn({ game, positions }: ReplayedMatch): number[] {
  const rounds = positions.map(({ state }) => game.progress(game.shared(state)).round);
  return rounds.flatMap((round, step) => (round === rounds[step - 1] ? [] : [step]));
}

/** Each side's chance of winning, step by step. Time runs from left to right in every language, as the replay does. */
export function Chances({ match, odds: { sides, byStep }, seat, mistakes }: Props) {
  const words = spoken('replay');
  const deals = useMemo(() => dealsIn(match), [match.positions]);
  const [own, last] = [at(sides, seat), byStep.length - 1];
  const lines = [own, ...new Set(sides.filter((side) => side !== own))].map((side, place) => ({
    side,
    name: commas(match.occupants.filter((_, each) => sides[each] === side).map(({ name }) => isolate(name))),
    ...(LOOKS[place - 1] ?? OWN_LOOK),
  }));
  const x = (step: number): number => LEFT + ((RIGHT - LEFT) * step) / Math.max(1, last);
  const y = (chance: number): number => BOTTOM - (BOTTOM - TOP) * chance;
  const chanceAt = (step: number, side: number): number => at(at(byStep, step), side);
  const steps = [...new Set([...spread(last, MOST_POINTS), ...mistakes.map(({ step }) => step)])].toSorted(
    (a, b) => a - b,
  );
  const pointsOf = (side: number): string =>
    steps.map((step) => `${x(step).toFixed(1)},${y(chanceAt(step, side)).toFixed(1)}`).join(' ');
  const everyFew = Math.ceil(deals.length / MOST_LABELS);

  // A number that would hide another stands clear of it, on a stem.
  const markers: { step: number; from: number; to: number }[] = [];
  for (const { step } of mistakes) {
    const from = y(chanceAt(step, own));
    const isClear = (to: number): boolean =>
      markers.every((other) => Math.hypot(x(other.step) - x(step), other.to - to) >= 2 * MARKER);
    const away = (from > y(0.5) ? -1 : 1) * (2 * MARKER + 1);
    markers.push({ step, from, to: [0, 1, 2, 3].map((lift) => from + lift * away).find(isClear) ?? from });
  }

  return (
    <div class="review-card chances" data-testid="chances">
      <div dir="ltr">
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={words.chartLabel}>
          {[0, 50, 100].map((level) => (
            <g key={level}>
              <line x1={LEFT} x2={RIGHT} y1={y(level / 100)} y2={y(level / 100)} />
              <text x={LEFT - 5} y={y(level / 100) + 4} text-anchor="end">
                {percentage(level)}
              </text>
            </g>
          ))}
          {deals.map((step, round) => (
            <g key={step}>
              <line x1={x(step)} x2={x(step)} y1={TOP} y2={BOTTOM} />
              {round % everyFew === 0 && (
                <text x={x((step + (deals[round + 1] ?? last)) / 2)} y={HEIGHT - 5} text-anchor="middle">
                  {deals.length > 3 ? round + 1 : `${match.ui.words().round} ${round + 1}`}
                </text>
              )}
            </g>
          ))}
          <polygon points={`${LEFT},${BOTTOM} ${pointsOf(own)} ${x(last)},${BOTTOM}`} />
          {lines.toReversed().map(({ side, colour, dash }) => (
            <polyline
              key={side}
              class={side === own ? 'own' : undefined}
              data-testid="chance-line"
              points={pointsOf(side)}
              stroke={colour}
              stroke-dasharray={dash}
            />
          ))}
          {markers.map(({ step, from, to }, rank) => (
            <g key={step} class="marker" data-testid="chance-marker">
              <line x1={x(step)} x2={x(step)} y1={from} y2={to} />
              <circle cx={x(step)} cy={to} r={MARKER} />
              <text x={x(step)} y={to + 4} text-anchor="middle">
                {rank + 1}
              </text>
            </g>
          ))}
        </svg>
      </div>
      <ul class="plain-list chances-legend">
        {lines.map(({ side, name, colour, dash }) => (
          <li key={side}>
            <svg viewBox="0 -3 24 6" aria-hidden="true">
              <polyline
                class={side === own ? 'own' : undefined}
                points="2,0 22,0"
                stroke={colour}
                stroke-dasharray={dash}
              />
            </svg>
            <span>{name}</span>
          </li>
        ))}
      </ul>
      <details>
        <summary data-testid="chances-numbers">{words.chartNumbers}</summary>
        <div class="chances-table" tabIndex={0} role="group" aria-label={words.chances}>
          <table>
            <thead>
              <tr>
                <th scope="col">{words.stepColumn}</th>
                {lines.map(({ side, name }) => (
                  <th key={side} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {spread(last, TABLE_ROWS).map((step) => (
                <tr key={step}>
                  <th scope="row">{step}</th>
                  {lines.map(({ side }) => (
                    <td key={side}>{percentage(Math.round(100 * chanceAt(step, side)))}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </details>
    </div>
  );
}

/** Within this many points of each other, neither the cards nor the play is named as the main cause. */
const CLOSE = 10;

function mainCause({ own, others, cards }: Account): 'cards' | 'play' | 'both' {
  const lead = Math.abs(cards) - Math.abs(own + others);
  if (Math.abs(lead) < CLOSE) return 'both';
  return lead > 0 ? 'cards' : 'play';
}

/** How much of a result came from decisions, and how much from the cards. */
export function Luck({ account, name }: { readonly account: Account; readonly name: string }) {
  const words = spoken('replay');
  const parts = [
    ['own', words.ownDecisions({ name })],
    ['others', words.othersDecisions],
    ['cards', words.cards],
  ] as const;
  const cause = words.cause[mainCause(account)];
  const most = Math.max(1, ...parts.map(([part]) => Math.abs(account[part])));
  return (
    <div class="review-card stack luck" data-testid="luck">
      <p>
        <strong>{cause}</strong>
        {spaceAfter(cause)}
        {words.journey({ from: percentage(account.start), to: percentage(account.end) })}
      </p>
      <dl>
        {parts.map(([part, label]) => (
          <div key={part} class={account[part] < 0 ? 'loss' : 'gain'}>
            <dt>{label}</dt>
            <dd dir="ltr" style={{ '--share': Math.abs(account[part]) / most }}>
              <span class="luck-bar" />
              <b data-testid={`luck-${part}`}>{signed(account[part])}</b>
            </dd>
          </div>
        ))}
      </dl>
      <p class="muted">{words.estimate}</p>
    </div>
  );
}
