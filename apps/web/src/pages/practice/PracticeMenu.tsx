import type { GameUi } from '../../board/gameUi.ts';
import { HelpSheet } from '../../features/lobby/GameSheets.tsx';
import { Preferences } from '../../features/menu/Preferences.tsx';
import { BOT_PACES, botPaceMs } from '../../features/practice/open.ts';
import { confirmThen, RoomSheet } from '../../features/room/RoomSheet.tsx';
import { go, HOME } from '../../shared/browser/navigation.ts';
import { Button, Choice } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { chooseAnother } from './Chooser.tsx';
import type { InPractice } from './props.ts';
import { takeBack } from './TakeBack.tsx';

type Pace = keyof typeof BOT_PACES;

function BotPace() {
  const words = spoken('practice');
  const paces = Object.keys(BOT_PACES) as Pace[];
  return (
    <Choice<Pace>
      id="bot-pace"
      label={words.pace}
      value={paces.find((pace) => BOT_PACES[pace] <= botPaceMs.value) ?? 'quick'}
      values={paces}
      word={(pace) => words.paces[pace]}
      onChange={(pace) => (botPaceMs.value = BOT_PACES[pace])}
    />
  );
}

export function PracticeMenu({ ui, ...props }: InPractice & { readonly ui: GameUi | undefined }) {
  const [words, menu] = [spoken('practice'), spoken('menu')];
  const { room, table } = props;
  // The day's deal is the same match for everybody, and is played once.
  const mayCutShort = room.now.phase === 'playing' && table.spec.tag?.kind !== 'daily';
  const giveUp = () =>
    table.discard().then(
      () => go(HOME),
      () => {},
    );
  return (
    <RoomSheet room={room} name="menu" title={spoken('room').menu}>
      {!table.isSaved && <p class="fault">{words.notSavedHelp}</p>}
      <div class="lines">
        {table.canTakeBack && (
          <Button id="menu-take-back" icon="undo" look="item" onClick={() => takeBack(props)}>
            {words.takeBack}
          </Button>
        )}
        {ui && (
          <Button
            id="menu-help"
            icon="help"
            look="item"
            onClick={() => room.show(<HelpSheet room={room} ui={ui} />)}
          >
            {spoken('board').howToPlay}
          </Button>
        )}
        <Button id="menu-opponents" icon="bot" look="item" onClick={() => chooseAnother(table)}>
          {words.chooseAnother}
        </Button>
        {mayCutShort && room.roundsToCome && (
          <Button
            id="last-round"
            icon="flag"
            look="item"
            onClick={() => confirmThen(room, menu.finishing, () => room.send({ type: 'lastRound' }))}
          >
            {menu.lastRound}
          </Button>
        )}
        <Button id="go-home" icon="home" look="item" onClick={() => go(HOME)}>
          {table.isUnderWay ? words.homeKeeping : menu.home}
        </Button>
        <BotPace />
      </div>
      <Preferences others={['confirm', 'sound', 'vibration', 'title']} />
      {mayCutShort && table.isUnderWay && (
        <Button
          id="give-up"
          icon="close"
          look="item grave"
          onClick={() => confirmThen(room, words.givingUp, giveUp)}
        >
          {words.giveUp}
        </Button>
      )}
    </RoomSheet>
  );
}
