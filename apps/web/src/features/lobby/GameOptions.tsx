import { allSeats, resolveOptions, type Control, type Options, type OptionValue } from '@facedown/engine';
import { useState } from 'preact/hooks';
import type { GameUi, OptionWords } from '../../board/gameUi.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Button, Choice, Shown, Stepper, Switch } from '../../shared/ui/controls.tsx';
import type { InRoom } from '../room/room.ts';
import { isolate, leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { presetsOf } from './presets.ts';
import { TextOption } from './TextOption.tsx';

interface RowProps extends InRoom {
  readonly name: string;
  readonly control: Control;
  readonly option: OptionWords;
  readonly value: OptionValue;
  readonly onChange: ((value: OptionValue) => void) | undefined;
}

function Row({ room, name, control, option, value, onChange }: RowProps) {
  const words = spoken('lobby');
  const common = { id: `option-${name}`, label: option.label, help: option.help, onChange };
  switch (control.kind) {
    case 'range':
      return <Stepper {...common} value={Number(value)} min={control.min} max={control.max} />;
    case 'choice': {
      if (typeof value === 'boolean' && !option.value) return <Switch {...common} value={value} />;
      const word = (each: OptionValue) =>
        option.value?.({ value: String(each) }) ?? leftToRight(String(each));
      return <Choice {...common} value={value} values={control.values} word={word} />;
    }
    case 'seat': {
      const { phase, table } = room.now;
      const lineup = phase === 'playing' ? table.seats.map((id) => room.member(id)) : room.lineup;
      const help = table.lapsedOptions.includes(name) ? words.lapsed : option.help;
      const word = (each: OptionValue) =>
        typeof each === 'number'
          ? isolate(lineup[each]?.name ?? words.seat({ number: each + 1 }))
          : words.random;
      const seats = allSeats(Math.min(lineup.length, room.now.game.seats.max));
      return (
        <Choice<OptionValue>
          {...common}
          help={help}
          value={value}
          values={['random', ...seats]}
          word={word}
        />
      );
    }
    case 'text': {
      const summary = value ? words.ownList({ lines: String(value).split('\n').length }) : words.standard;
      if (!value && !onChange) return <Shown id={common.id} label={option.label} value={summary} />;
      return (
        <button
          type="button"
          class="button item text-option"
          data-testid={common.id}
          aria-haspopup="dialog"
          onClick={() => room.show(<TextOption room={room} name={name} option={option} />)}
        >
          <span class="caption">{option.label}</span>
          <strong>{summary}</strong>
          <Icon name="forward" />
        </button>
      );
    }
  }
}

/** The presets, the likely length and every option of the chosen game. */
export function GameOptions({ room, ui }: InRoom & { readonly ui: GameUi }) {
  const words = spoken('lobby');
  const { game, table } = room.now;
  // Quick changes build on one another, without waiting for the server in between.
  const [sent, setSent] = useState<Options>();
  const chosen = sent ?? table.chosenOptions;
  const players = Math.min(Math.max(table.seats.length, game.seats.min), game.seats.max);
  const options = { ...resolveOptions(game.options, {}, players), ...chosen };
  const editing = room.hosting && table.phase === 'lobby';
  const presets = editing ? presetsOf(game, chosen, players) : [];

  async function choose(next: Options): Promise<void> {
    setSent(next);
    await room.send({ type: 'chooseGame', game: game.id, options: next });
    setSent((latest) => (latest === next ? undefined : latest));
  }

  return (
    <>
      {presets.length > 0 && (
        <div class="buttons presets" role="group" aria-label={words.length}>
          {presets.map(({ name, chosen: next, minutes, current }) => (
            <Button key={name} id={`preset-${name}`} pressed={current} onClick={() => choose(next)}>
              {words[name]} <small>{words.minutes({ count: minutes })}</small>
            </Button>
          ))}
        </div>
      )}
      <p class="likely" data-testid="minutes">
        <Icon name="clock" />
        {words.likely({ minutes: words.minutes({ count: game.minutes(options, players) }), players })}
      </p>
      <div class="lines">
        {Object.entries(game.options).map(([name, { control }]) => (
          <Row
            key={name}
            room={room}
            name={name}
            control={control}
            option={ui.words().options[name] ?? { label: name }}
            value={options[name] ?? ''}
            onChange={editing ? (value) => void choose({ ...chosen, [name]: value }) : undefined}
          />
        ))}
      </div>
    </>
  );
}
