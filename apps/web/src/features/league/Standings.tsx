import { useMemo, useState } from 'preact/hooks';
import { gameName } from '../../games/index.ts';
import { Choice } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { Chart } from './Chart.tsx';
import { headToHead, placings, scoreTables, type Placing, type ScoreTable } from './figures.ts';
import { figure, percentage } from './formats.ts';
import { finished, groupedBy, type LeagueMatch } from './matches.ts';
import { Face, Name, useFirst } from './parts.tsx';

interface Props {
  readonly matches: readonly LeagueMatch[];
}

type Column = 'opponent' | 'ahead' | 'level' | 'behind' | 'player' | 'played' | 'average' | 'best';

function Head({ columns }: { readonly columns: readonly Column[] }) {
  return (
    <thead>
      <tr>
        {columns.map((column) => (
          <th key={column} scope="col">
            {spoken('league').columns[column]}
          </th>
        ))}
      </tr>
    </thead>
  );
}

/** It repeats the top of the list below, so it is hidden from screen readers. */
function Podium({ rows }: { readonly rows: readonly Placing[] }) {
  // Of several who share a place, all are shown or none.
  const top = rows.filter(({ wins, place }) => wins > 0 && place < (rows[3]?.place ?? Infinity));
  const [first, second, third] = top;
  if (!first) return null;
  return (
    <div class="league-podium" aria-hidden="true">
      {[second, first, third].map(
        (row) =>
          row && (
            <div key={row.person} data-place={row.place}>
              {row.place === 1 && <Icon name="crown" />}
              <Face who={row} size={row.place === 1 ? 52 : 42} />
              <bdi>{row.name}</bdi>
              <strong>
                <Icon name="trophy" />
                {figure(row.wins)}
              </strong>
            </div>
          ),
      )}
    </div>
  );
}

function HeadToHead({ matches, who }: Props & { readonly who: Placing }) {
  const words = spoken('league');
  const all = useMemo(() => headToHead(matches, who.person), [matches, who]);
  const [rivals, more] = useFirst('rivals', all, 8);
  return (
    <div class="league-card" data-testid="head-to-head">
      <table class="league-table">
        <caption>{words.against({ name: isolate(who.name) })}</caption>
        <Head columns={['opponent', 'ahead', 'level', 'behind']} />
        <tbody>
          {rivals.map((rival) => (
            <tr key={rival.person}>
              <th scope="row">
                <Name who={rival} />
              </th>
              <td class={rival.ahead > rival.behind ? 'top' : undefined}>{figure(rival.ahead)}</td>
              <td>{figure(rival.level)}</td>
              <td class={rival.behind > rival.ahead ? 'top' : undefined}>{figure(rival.behind)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}

/** Averages and bests, for one game and length at a time: other scores cannot be compared. */
function Scores({ matches }: Props) {
  const words = spoken('league');
  const [chosen, choose] = useState<string>();
  const tables = useMemo(() => {
    const games = [...groupedBy(finished(matches), ({ game }) => game)];
    const named = games.flatMap(([game, ofGame]) =>
      scoreTables(ofGame).map((table) => [`${gameName(game)} · ${table.length}`, table] as const),
    );
    return new Map<string, ScoreTable>(named.toSorted(([, a], [, b]) => b.matches - a.matches));
  }, [matches]);
  const names = [...tables.keys()];
  const name = names.find((each) => each === chosen) ?? names[0] ?? '';
  const table = tables.get(name);
  const [rows, more] = useFirst('scores', table?.rows ?? [], 8);
  if (!table) return null;
  const record = (table.best === 'lowest' ? Math.min : Math.max)(...table.rows.map(({ best }) => best));
  return (
    <section data-testid="scores">
      <h3>{words.scores}</h3>
      <div class="league-card">
        {names.length > 1 ? (
          <div class="league-filters">
            <Choice
              id="league-length"
              label={words.gameAndLength}
              value={name}
              values={names}
              word={String}
              onChange={choose}
            />
          </div>
        ) : (
          <strong>{name}</strong>
        )}
        <table class="league-table">
          <caption class="muted">{words.scoresHelp({ count: table.matches, best: table.best })}</caption>
          <Head columns={['player', 'played', 'average', 'best']} />
          <tbody>
            {rows.map((row) => (
              <tr key={row.person}>
                <th scope="row">
                  <Name who={row} />
                </th>
                <td>{figure(row.played)}</td>
                <td class={row.average === rows[0]?.average ? 'top' : undefined}>{figure(row.average)}</td>
                <td class={row.best === record ? 'top' : undefined}>{figure(row.best)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {more}
      </div>
    </section>
  );
}

/** `me` is the person who is looking, unless that is a spectator. */
export function Standings({ matches, me }: Props & { readonly me: number | undefined }) {
  const words = spoken('league');
  const [opened, open] = useState<number>();
  const all = useMemo(() => placings(matches), [matches]);
  const [first, more] = useFirst('people', all, 10);
  const rows = [...first, ...all.slice(first.length).filter(({ person }) => person === me)];
  if (all.length === 0) return <p class="league-empty">{words.onlyStopped}</p>;
  return (
    <>
      <Podium rows={all} />
      <section>
        <ol class="plain-list lines">
          {rows.map((row) => {
            const { person, place, name, bot, played, wins } = row;
            const notes = [
              person === me && spoken('members').you,
              bot && spoken('members').bot,
              words.record({ count: played, share: percentage(wins, played) }),
            ];
            return (
              <li key={person} data-testid="placing">
                <button
                  type="button"
                  class="button item league-placing"
                  aria-expanded={opened === person}
                  onClick={() => open(opened === person ? undefined : person)}
                >
                  <span class="league-place">{figure(place)}</span>
                  <Face who={row} size={36} />
                  <span class="caption">
                    <strong>
                      <bdi>{name}</bdi>
                    </strong>
                    <span class="muted">{notes.filter(Boolean).join(' · ')}</span>
                  </span>
                  <span class="league-wins" role="img" aria-label={words.wins({ count: wins })}>
                    <Icon name="trophy" />
                    {figure(wins)}
                  </span>
                  <Icon name={opened === person ? 'up' : 'down'} />
                </button>
                {opened === person && <HeadToHead matches={matches} who={row} />}
              </li>
            );
          })}
        </ol>
        {more}
      </section>
      <Chart matches={matches} placings={all} person={opened ?? me} />
      <Scores matches={matches} />
    </>
  );
}
