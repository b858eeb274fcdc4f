import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { ListingArt } from '../../shared/ui/ListingArt.tsx';
import type { GameUi } from '../../board/gameUi.ts';
import { listingOf } from '../../games/index.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { sheetOnDemand } from '../room/onDemand.tsx';
import type { InRoom } from '../room/room.ts';
import { spoken } from '../../shared/words/locale.ts';
import { GameOptions } from '../rules/GameOptions.tsx';
import { GamePicker, HelpSheet } from './GameSheets.tsx';
import { Invite, WatchLink } from './Invite.tsx';
import './lobby.css';
import { Members } from './Members.tsx';
import { LeagueSheet, NotifySheet } from './sheets.ts';
import { Start } from './Start.tsx';
import { TableSettings } from './TableSettings.tsx';
import { Kept, TableTitle } from './TableTitle.tsx';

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

function GamePanel({ room, ui }: Props) {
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
        {room.hosting && (
          <Button id="change-game" onClick={() => room.show(<GamePicker room={room} />)}>
            {words.changeGame}
          </Button>
        )}
      </div>
      {ui && <GameOptions key={id} room={room} ui={ui} />}
    </Panel>
  );
}

export function Lobby({ room, ui, onLearn }: Props) {
  const words = spoken('lobby');
  const { game, table } = room.now;
  const players = room.lineup.length;
  const offersAlerts = room.relaxed && !!room.me;
  const hasTitle = room.owning || !!table.settings.title;
  return (
    <div class="lobby">
      <div class="lobby-head">
        {hasTitle && <TableTitle room={room} />}
        {onLearn && ui?.loadLesson && (
          <Button id="learn" icon="book" look="learn" onClick={onLearn}>
            {words.learn}
          </Button>
        )}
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
      <div class="lobby-columns">
        <div class="stack">
          {room.me && (
            <Panel title={spoken('invite').invite} aside={spoken('invite').code}>
              <Invite room={room} />
            </Panel>
          )}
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
                    onClick={() => room.send({ type: 'addBot', level: 'normal' })}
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
        </div>
        <GamePanel room={room} ui={ui} />
        <div class="stack">
          <Panel title={words.settings}>
            <TableSettings room={room} />
            {!hasTitle && <Kept room={room} />}
          </Panel>
          <Panel title={spoken('invite').watchLink}>
            <WatchLink room={room} />
          </Panel>
        </div>
      </div>
      <Start room={room} ui={ui} />
    </div>
  );
}
