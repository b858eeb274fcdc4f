import type { TableClient } from '@facedown/client';
import { defaultOptions, LEVELS, type Level } from '@facedown/engine';
import type { PracticeTable } from '@facedown/practice';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameUi } from '../../board/gameUi.ts';
import { HelpSheet } from '../../features/lobby/GameSheets.tsx';
import { obstacle } from '../../features/lobby/obstacle.ts';
import { beginPractice, keepWanted, type UsualMatch } from '../../features/practice/begin.ts';
import { keepChoice, specOf, type PracticeChoice } from '../../features/practice/choice.ts';
import { openPracticeLobby } from '../../features/practice/open.ts';
import { Room, type InRoom } from '../../features/room/room.ts';
import { Toasts } from '../../features/room/Toasts.tsx';
import { GameOptions } from '../../features/rules/GameOptions.tsx';
import { gameName, loadUi } from '../../games/index.ts';
import { HOME, linkTo, reopen } from '../../shared/browser/navigation.ts';
import { usePart } from '../../shared/browser/upgrade.ts';
import { Bar, BarButton } from '../../shared/ui/Bar.tsx';
import { Button, Stepper } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Waiting } from '../../shared/ui/MessagePage.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { refusalOf } from '../../shared/words/refusals.ts';
import { unfinishedPractice } from '../../features/practice/unfinished.ts';
import { specFor } from './entry.ts';
import { Trouble } from './Trouble.tsx';

/** Starts from this match's rules. Those that only follow from its number of players are left to follow again. */
export function chooseAnother({ game, spec }: PracticeTable): void {
  const usual = defaultOptions(game.options, spec.players.length);
  const changed = Object.entries(spec.options).filter(([name, value]) => value !== usual[name]);
  const options = spec.tag ? undefined : Object.fromEntries(changed);
  void beginPractice(game.id, { game: game.id, options, isChoosing: true });
}

function choiceAt({ table }: TableClient): PracticeChoice {
  const levels = table.members.flatMap(({ bot }) => bot || []);
  return { opponents: levels.length, level: levels[0] ?? 'normal', options: table.chosenOptions };
}

function Opponents({ room }: InRoom) {
  const words = spoken('practice');
  const { opponents, level } = choiceAt(room.now);
  const { min, max } = room.now.game.seats;
  const bots = room.members.filter(({ bot }) => bot);
  const setCount = (count: number) =>
    room.send(
      count > opponents ? { type: 'addBot', level } : { type: 'remove', member: bots.at(-1)?.id ?? -1 },
    );
  const setLevel = (next: Level) =>
    Promise.all(bots.map(({ id }) => room.send({ type: 'setLevel', member: id, level: next })));
  return (
    <section class="panel stack" aria-label={words.opponents}>
      <Stepper
        id="opponents"
        label={words.opponents}
        value={opponents}
        min={min - 1}
        max={max - 1}
        word={String}
        onChange={setCount}
      />
      <div class="buttons lengths" role="group" aria-label={words.level}>
        {LEVELS.map((each) => (
          <Button key={each} id={`level-${each}`} pressed={each === level} onClick={() => setLevel(each)}>
            {spoken('members').levels[each]}
          </Button>
        ))}
      </div>
    </section>
  );
}

function Choosing({ room, ui, slot }: InRoom & { readonly ui: GameUi; readonly slot: string }) {
  const words = spoken('practice');
  const { game, options } = room.now;
  const blocked = obstacle(room, ui);
  const warning = blocked ?? ui.warning?.(options, room.lineup.length);
  const hasMatch = unfinishedPractice().some((each) => each.slot === slot);

  function deal(): void {
    if (blocked) return;
    const choice = choiceAt(room.now);
    keepChoice(game.id, choice);
    keepWanted(slot, specOf(game.id, choice));
    reopen();
  }

  function carryOn(): void {
    keepWanted(slot, undefined);
    reopen();
  }

  return (
    <div class="screen" data-screen="choose-opponents">
      <Bar
        title={gameName(game.id)}
        note={words.againstBots}
        lead={
          <a class="button quiet round" aria-label={spoken('app').home} {...linkTo(HOME)}>
            <Icon name="home" />
          </a>
        }
      >
        <BarButton
          id="how-to-play"
          icon="help"
          label={spoken('board').howToPlay}
          onClick={() => room.show(<HelpSheet room={room} ui={ui} />)}
        />
      </Bar>
      <main>
        <div class="lobby choosing">
          <div class="lobby-columns">
            <Opponents room={room} />
            <section class="panel stack" aria-label={spoken('menu').rules}>
              <GameOptions room={room} ui={ui} />
            </section>
            <p class="muted">{words.remembered}</p>
          </div>
          <div class="start">
            <p role="status" data-testid="lobby-status">
              {warning}
            </p>
            <div class="buttons">
              {hasMatch && (
                <Button id="carry-on" onClick={carryOn}>
                  {words.backToMatch}
                </Button>
              )}
              <button
                type="button"
                class="button primary"
                data-testid="start"
                aria-disabled={!!blocked}
                onClick={deal}
              >
                {spoken('lobby').start}
              </button>
            </div>
          </div>
        </div>
        {room.sheet.value ?? <Toasts room={room} />}
      </main>
    </div>
  );
}

/** Opponents, level, length and house rules. It is a lobby of its own, so the rules have the table's own controls. */
export function Chooser({ slot, wanted }: { readonly slot: string; readonly wanted: UsualMatch }) {
  const [room, setRoom] = useState<Room>();
  const [fault, setFault] = useState<string>();
  const ui = usePart(wanted.game, () => loadUi(wanted.game));
  useLayoutEffect(() => {
    const opening = specFor(wanted).then(openPracticeLobby);
    opening.then(
      (lobby) => setRoom(new Room(lobby)),
      (error: unknown) => setFault(refusalOf(error).code),
    );
    return () => void opening.then((lobby) => lobby.close()).catch(() => {});
  }, []);
  const code = fault ?? room?.now.ended;
  if (code) return <Trouble slot={slot} code={code} />;
  return room && ui ? <Choosing room={room} ui={ui} slot={slot} /> : <Waiting />;
}
