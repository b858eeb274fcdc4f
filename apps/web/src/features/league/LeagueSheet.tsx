import { useMemo, useState } from 'preact/hooks';
import { gameName } from '../../games/index.ts';
import { Button, Choice } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { isolate, sentences } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { refusalLine } from '../../shared/words/refusals.ts';
import type { InRoom } from '../room/room.ts';
import { confirmThen, RoomSheet } from '../room/RoomSheet.tsx';
import { Downloads } from './Downloads.tsx';
import { History } from './History.tsx';
import './league.css';
import { groupedBy, within, type LeagueMatch } from './matches.ts';
import { Standings } from './Standings.tsx';
import { useLeague } from './useLeague.ts';

const ALL_TIME = 0;
const ALL_GAMES = '';

interface Props extends InRoom {
  readonly matches: readonly LeagueMatch[];
}

function Empty({ title, text }: { readonly title: string; readonly text: string }) {
  return (
    <div class="league-empty" data-testid="league-empty">
      <Icon name="trophy" />
      <h3>{title}</h3>
      <p class="muted">{text}</p>
    </div>
  );
}

function NewSeason({ room, matches }: Props) {
  const words = spoken('league');
  const { table, member, phase } = room.now;
  const season = table.season + 1;
  if (member !== table.owner || !matches.some((match) => match.season === table.season && !match.stopped))
    return null;
  if (phase === 'playing') return <p class="muted">{words.seasonLater}</p>;

  async function start(): Promise<void> {
    await room.send({ type: 'newSeason', season });
    if (!room.sheet.value) room.show(<LeagueSheet room={room} />);
  }

  const { title, text, yes } = words.starting;
  const question = { title: title({ number: season }), text: text({ number: table.season }), yes };
  return (
    <Button id="new-season" icon="flag" look="item" onClick={() => confirmThen(room, question, start)}>
      {words.newSeason}
    </Button>
  );
}

function League({ room, matches }: Props) {
  const words = spoken('league');
  const { table, member } = room.now;
  const [tab, setTab] = useState<'standings' | 'matches'>('standings');
  const [chosenSeason, setSeason] = useState<number>();
  const [chosenGame, setGame] = useState(ALL_GAMES);
  const season = chosenSeason ?? table.season;
  const inSeason = useMemo(() => within(matches, { season: season || undefined }), [matches, season]);
  const games = useMemo(() => [...groupedBy(inSeason, ({ game }) => game).keys()], [inSeason]);
  const game = games.includes(chosenGame) ? chosenGame : ALL_GAMES;
  const shown = useMemo(() => within(inSeason, { game: game || undefined }), [inSeason, game]);
  const seasons = Array.from({ length: table.season }, (_, index) => table.season - index);
  return (
    <>
      <div class="league-tabs">
        {(['standings', 'matches'] as const).map((name) => (
          <Button
            key={name}
            id={`league-${name}`}
            look="quiet"
            pressed={tab === name}
            onClick={() => setTab(name)}
          >
            {words[name]}
          </Button>
        ))}
      </div>
      {(seasons.length > 1 || games.length > 1) && (
        <div class="league-filters">
          {seasons.length > 1 && (
            <Choice
              id="league-season"
              label={words.columns.season}
              value={season}
              values={[...seasons, ALL_TIME]}
              word={(number) => (number === ALL_TIME ? words.allTime : words.season({ number }))}
              onChange={setSeason}
            />
          )}
          {games.length > 1 && (
            <Choice
              id="league-game"
              label={words.columns.game}
              value={game}
              values={[ALL_GAMES, ...games]}
              word={(id) => (id === ALL_GAMES ? words.allGames : gameName(id))}
              onChange={setGame}
            />
          )}
        </div>
      )}
      {shown.length === 0 ? (
        <Empty title={words.seasonEmpty({ number: season })} text={words.seasonEmptyHelp} />
      ) : tab === 'standings' ? (
        <Standings key={`${season} ${game}`} matches={shown} me={member} />
      ) : (
        <History key={`${season} ${game}`} matches={shown} />
      )}
      <Downloads title={table.settings.title} matches={matches} />
      <NewSeason room={room} matches={matches} />
    </>
  );
}

/** The standings and history of a table, for its players and spectators alike. */
export function LeagueSheet({ room }: InRoom) {
  const words = spoken('league');
  const { matches, refusal, retry } = useLeague(room);
  const { title } = room.now.table.settings;
  return (
    <RoomSheet room={room} name="league" title={title ? isolate(title) : words.title}>
      {refusal && (
        <div class="league-empty" data-testid="league-failed">
          <p role="alert">{sentences(matches ? words.outOfDate : words.failed, refusalLine(refusal))}</p>
          <Button id="league-retry" icon="again" onClick={retry}>
            {spoken('app').retry}
          </Button>
        </div>
      )}
      {!matches && !refusal && (
        <p class="league-empty" role="status">
          <span class="spinner" />
          {words.loading}
        </p>
      )}
      {matches?.length === 0 && <Empty title={words.empty} text={words.emptyHelp} />}
      {matches && matches.length > 0 && <League room={room} matches={matches} />}
    </RoomSheet>
  );
}
