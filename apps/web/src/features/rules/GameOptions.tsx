import type { Options } from '@facedown/engine';
import type { GameUi } from '../../board/gameUi.ts';
import { applies, differences, optionWords, valueWord } from '../../board/houseRules.ts';
import { usePart } from '../../shared/browser/upgrade.ts';
import { ruleSets } from '../../shared/stored/ruleSets.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { sheetOnDemand } from '../room/onDemand.tsx';
import type { InRoom } from '../room/room.ts';
import { Toasts } from '../room/Toasts.tsx';
import { rulesAt, useChoices, type Choices } from './choices.ts';
import { lengthsOf, namedPreset, savedPreset } from './presets.ts';
import './rules.css';

const HouseRules = sheetOnDemand(['sheets'], async () => (await import('./HouseRules.tsx')).HouseRules);
const RuleSets = sheetOnDemand(['sheets'], async () => (await import('./RuleSets.tsx')).RuleSets);

/** The line names this many differences, and counts the rest. */
const MOST_NAMED = 3;

interface Props extends InRoom {
  readonly ui: GameUi;
}

/** How this table differs from the usual game, in one line, which leads to all the rules. */
function HouseRulesLine({ room, ui }: Props) {
  const words = spoken('rules');
  const all = differences(rulesAt(room, ui));
  const named = all.length > MOST_NAMED + 1 ? all.slice(0, MOST_NAMED) : all;
  const rest = all.length > named.length ? [words.andMore({ count: all.length - named.length })] : [];
  return (
    <button
      type="button"
      class="button item rules-line"
      data-testid="house-rules"
      aria-haspopup="dialog"
      onClick={() => room.showForGame(<HouseRules room={room} ui={ui} />)}
    >
      <Icon name="settings" />
      <span class="caption">
        <strong>{spoken('board').houseRules}</strong>
        <span class={all.length > 0 ? 'differences' : 'muted'} data-testid="differences">
          {[...named, ...rest].join(' · ') || words.noDifferences}
        </span>
      </span>
      <Icon name="forward" />
    </button>
  );
}

/** The usual game, its well-known ways, and the rule sets that this device has for it. */
function Presets({ choices }: { readonly choices: Choices }) {
  const words = spoken('rules');
  const { game, ui, choose } = choices;
  const presets = [
    { id: 'usual', name: words.usual, ...namedPreset(choices) },
    ...Object.entries(game.presets ?? {}).map(([id, options]) => ({
      id,
      name: ui.words().presets?.[id] ?? id,
      ...namedPreset(choices, options),
    })),
    ...ruleSets()
      .filter((set) => set.game === game.id)
      .map(({ name, options }) => ({ id: 'saved', name, ...savedPreset(choices, options) })),
  ];
  if (presets.length === 1) return null;
  const current = presets.findLast((preset) => preset.current);
  return (
    <div class="buttons chips" role="group" aria-label={words.ways}>
      {presets.map((preset) => (
        <Button
          key={`${preset.id} ${preset.name}`}
          id={`preset-${preset.id}`}
          pressed={preset === current}
          onClick={() => choose?.(preset.chosen)}
        >
          <bdi>{preset.name}</bdi>
        </Button>
      ))}
    </div>
  );
}

function Lengths({ choices }: { readonly choices: Choices }) {
  const words = spoken('rules');
  const lengths = lengthsOf(choices);
  if (lengths.length === 0) return null;
  return (
    <div class="buttons lengths" role="group" aria-label={words.length}>
      {lengths.map(({ name, chosen, minutes, current }) => (
        <Button key={name} id={`preset-${name}`} pressed={current} onClick={() => choices.choose?.(chosen)}>
          {words[name]} <small>{words.minutes({ count: minutes })}</small>
        </Button>
      ))}
    </div>
  );
}

function Editor({ room, ui, name }: Props & { readonly name: string }) {
  const Part = usePart(name, async () => ui.editors?.[name]?.());
  const { game, options, seatCount, chosen, choose } = useChoices(room, ui);
  const save = async (changes: Options): Promise<void> =>
    void (await room.remote.command({
      type: 'chooseGame',
      game: game.id,
      options: { ...chosen, ...changes },
    }));
  if (!Part) return <Toasts room={room} />;
  return (
    <Part
      options={options}
      seatCount={seatCount}
      tableCode={room.now.code}
      readOnly={!choose}
      save={save}
      close={() => room.hide()}
    />
  );
}

/** A line for each option that is typed. */
function EditorLines({ room, ui }: Props) {
  const rules = rulesAt(room, ui);
  return Object.keys(rules.options)
    .filter((name) => rules.game.options[name]?.control.kind === 'text' && applies(rules, name))
    .map((name) => (
      <button
        key={name}
        type="button"
        class="button item rules-line"
        data-testid={`option-${name}`}
        aria-haspopup="dialog"
        onClick={() => room.showForGame(<Editor room={room} ui={ui} name={name} />)}
      >
        <Icon name="sort" />
        <span class="caption">
          <strong>{optionWords(ui, name).label}</strong>
          <span class="muted">{valueWord(optionWords(ui, name), String(rules.options[name]))}</span>
        </span>
        <Icon name="forward" />
      </button>
    ));
}

/** What the lobby and the menu show of the rules: a few presets for the host, and the way to all the rest. */
export function GameOptions({ room, ui }: Props) {
  const words = spoken('rules');
  const choices = useChoices(room, ui);
  const { game, options, seatCount, choose } = choices;
  const minutes = words.minutes({ count: game.minutes(options, seatCount) });
  return (
    <>
      {choose && <Presets choices={choices} />}
      {choose && <Lengths choices={choices} />}
      <p class="likely" data-testid="minutes">
        <Icon name="clock" />
        {(room.relaxed ? words.likelyRelaxed : words.likely)({ minutes, players: seatCount })}
      </p>
      {room.now.table.lapsedOptions.map((name) => (
        <p key={name} class="muted" role="status">
          {spoken('board').optionIs({ label: optionWords(ui, name).label, value: words.lapsed })}
        </p>
      ))}
      <div class="lines">
        <HouseRulesLine room={room} ui={ui} />
        <EditorLines room={room} ui={ui} />
        {ruleSets().length > 0 && (
          <Button id="rule-sets" icon="book" look="item" onClick={() => room.show(<RuleSets room={room} />)}>
            {words.yourSets}
          </Button>
        )}
      </div>
    </>
  );
}
