import { allSeats, type Control, type OptionValue } from '@facedown/engine';
import { optionWords, valueWord } from '../../board/houseRules.ts';
import { Choice, Stepper, Switch } from '../../shared/ui/controls.tsx';
import { isolate, sentences } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { InRoom } from '../room/room.ts';
import { barredBy, type Choices } from './choices.ts';

interface Props extends InRoom {
  readonly choices: Choices;
  readonly name: string;
  readonly control: Control;
}

/** The values that one tap could choose. */
function valuesNear(control: Control, value: OptionValue): readonly OptionValue[] {
  if (control.kind === 'choice') return control.values;
  return control.kind === 'range' ? [Number(value) - 1, Number(value) + 1] : [];
}

/** One option, as a control for the host and as words for everybody else. A value that makes no sense is barred. */
export function OptionRow({ room, choices, name, control }: Props) {
  const words = spoken('houseRules');
  const { ui, chosen, choose } = choices;
  const option = optionWords(ui, name);
  const value = choices.options[name] ?? '';
  const word = (each: OptionValue) => valueWord(option, each);
  const isBarred = (each: OptionValue) => barredBy(choices, name, each) !== undefined;
  const barring = valuesNear(control, value).flatMap((each) => barredBy(choices, name, each) ?? []);
  const limit = choose && barring[0] && words.limitedBy({ other: optionWords(ui, barring[0]).label });
  const common = {
    id: `option-${name}`,
    label: option.label,
    help: sentences(option.help, limit),
    isBarred,
    onChange: choose && ((each: OptionValue) => choose({ ...chosen, [name]: each })),
  };
  switch (control.kind) {
    case 'range':
      return <Stepper {...common} value={Number(value)} min={control.min} max={control.max} word={word} />;
    case 'choice':
      if (typeof value === 'boolean' && !option.value) return <Switch {...common} value={value} />;
      return <Choice {...common} value={value} values={control.values} word={word} />;
    case 'seat': {
      const { phase, table } = room.now;
      const lineup = phase === 'playing' ? table.seats.map((id) => room.member(id)) : room.lineup;
      const seats = allSeats(Math.min(lineup.length, choices.game.seats.max));
      const seatWord = (each: OptionValue) =>
        typeof each === 'number'
          ? isolate(lineup[each]?.name ?? words.seat({ number: each + 1 }))
          : words.random;
      return (
        <Choice<OptionValue>
          {...common}
          help={table.lapsedOptions.includes(name) ? spoken('rules').lapsed : option.help}
          value={value}
          values={['random', ...seats]}
          word={seatWord}
        />
      );
    }
    case 'text':
      // Its editor has a line in the lobby.
      return null;
  }
}
