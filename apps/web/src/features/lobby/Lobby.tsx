import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { ListingArt } from '../../shared/ui/ListingArt.tsx';
import type { GameUi } from '../../board/gameUi.ts';
import { listingOf } from '../../games/index.ts';
import { Button, Fold } from '../../shared/ui/controls.tsx';
import { JoinCall } from '../call/JoinCall.tsx';
import { sheetOnDemand } from '../room/onDemand.tsx';
import type { InRoom } from '../room/room.ts';
import { botNames } from '../../shared/words/botNames.ts';
import { spoken } from '../../shared/words/locale.ts';
import { GameOptions } from '../rules/GameOptions.tsx';
import { GamePicker, HelpSheet } from './GameSheets.tsx';
import { Invite, WatchLink } from './Invite.tsx';
import './lobby.css';
import { Members } from './Members.tsx';
import { LeagueSheet, NotifySheet, TvSheet } from './sheets.ts';
import { Start } from './Start.tsx';
import { TableSettings } from './TableSettings.tsx';

const SeatOrder = sheetOnDemand(['sheets'], async () => (await import('./SeatOrder.tsx')).SeatOrder);

interface PanelProps {
  readonly title: string;
  readonly aside?: string;
  readonly children: ComponentChildren;
}

function Panel({ title, aside, children }: PanelProps) {
  const heading = useId();
  return (
    <section class="panel stack" aria-labelledby={heading}>
      <header>
        <h2 id={heading}>{title}</h2>
        {aside && <span class="muted">{aside}</span>}
      </header>
      {children}
    </section>
  );
}

interface Props extends InRoom {
  /** The lobby is shown while this is still on its way. */
  readonly ui: GameUi | undefined;
  /** Set for someone who may take the game's lesson while they wait. */
  readonly onLearn?: () => void;
}

function GamePanel({ room, ui, onLearn, children }: Props & { readonly children?: ComponentChildren }) {
  const words = spoken('lobby');
  const { id, seats } = room.now.game;
  const listing = listingOf(id);
  if (!listing) return null;
  const { name, sentence } = listing.words();
  return (
    <Panel title={name} aside={words.seats({ min: seats.min, max: seats.max })}>
      <div class="game-card">
        <ListingArt listing={listing} />
        <p>{sentence}</p>
      </div>
      <div class="buttons">
        <Button
          id="how-to-play"
          icon="help"
          onClick={() => ui && room.showForGame(<HelpSheet room={room} ui={ui} />)}
        >
          {spoken('board').howToPlay}
        </Button>
        {onLearn && ui?.loadLesson && (
          <Button id="learn" icon="book" onClick={onLearn}>
            {words.learn}
          </Button>
        )}
        {room.hosting && (
          <Button id="change-game" onClick={() => room.show(<GamePicker room={room} />)}>
            {words.changeGame}
          </Button>
        )}
      </div>
      {children}
    </Panel>
  );
}

function PlayersPanel({ room }: InRoom) {
  const words = spoken('lobby');
  const { game } = room.now;
  const players = room.lineup.length;
  return (
    <Panel
      title={spoken('members').players}
      aside={words.seated({ tooMany: players > game.seats.max, count: players, max: game.seats.max })}
    >
      <Members room={room} />
      {room.hosting && (
        <div class="buttons">
          {players < game.seats.max && (
            <Button
              id="add-bot"
              icon="bot"
              onClick={() => room.send({ type: 'addBot', level: 'normal', names: botNames() })}
            >
              {spoken('members').addBot}
            </Button>
          )}
          {players > 1 && (
            <Button id="seat-order" icon="sort" onClick={() => room.show(<SeatOrder room={room} />)}>
              {spoken('members').seatOrder}
            </Button>
          )}
        </div>
      )}
    </Panel>
  );
}

/** The host's lobby leads with the invitation, and anyone else's with the game and the company. */
function Columns({ room, ui, onLearn }: Props) {
  const words = spoken('lobby');
  const invite = room.me && (
    <Panel title={spoken('invite').invite} aside={spoken('invite').code}>
      <Invite room={room} />
    </Panel>
  );
  const options = ui && <GameOptions key={room.now.game.id} room={room} ui={ui} />;
  return (
    <div class="lobby-columns">
      <div class="stack">
        {room.owning ? invite : <GamePanel room={room} ui={ui} onLearn={onLearn} />}
        <PlayersPanel room={room} />
      </div>
      {room.owning ? (
        <GamePanel room={room} ui={ui} onLearn={onLearn}>
          {options}
        </GamePanel>
      ) : (
        <div class="stack">
          {options && <Panel title={words.rules}>{options}</Panel>}
          {invite}
        </div>
      )}
      <div class="stack">
        <Panel title={words.settings}>
          <TableSettings room={room} />
        </Panel>
        <div class="panel lines watching">
          <Fold id="watching" icon="eye" label={spoken('invite').watchLink}>
            <div class="stack">
              <WatchLink room={room} />
            </div>
          </Fold>
          <Button id="show-on-tv" icon="tv" look="item" onClick={() => room.show(<TvSheet room={room} />)}>
            {words.onTv}
          </Button>
        </div>
      </div>
    </div>
  );
}

export function Lobby({ room, ui, onLearn }: Props) {
  const words = spoken('lobby');
  const { table } = room.now;
  const offersAlerts = room.relaxed && !!room.me;
  return (
    <div class="lobby">
      <div class="lobby-head">
        <JoinCall room={room} />
        {(table.match > 0 || offersAlerts) && (
          <div class="buttons">
            {table.match > 0 && (
              <Button id="league" icon="trophy" onClick={() => room.show(<LeagueSheet room={room} />)}>
                {words.league}
              </Button>
            )}
            {offersAlerts && (
              <Button
                id="lobby-notifications"
                icon="bell"
                onClick={() => room.show(<NotifySheet room={room} />)}
              >
                {words.notify}
              </Button>
            )}
          </div>
        )}
      </div>
      <Columns room={room} ui={ui} onLearn={onLearn} />
      <Start room={room} ui={ui} />
    </div>
  );
}
