import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { Icon, type IconName } from './Icon.tsx';
import { labelled } from '../words/grammar.ts';
import { spoken } from '../words/locale.ts';
import './controls.css';

interface ButtonProps {
  /** Set as `data-testid`. */
  readonly id: string;
  readonly icon?: IconName;
  /** Classes of `.button`, or `item` for a line of a menu. */
  readonly look?: string;
  readonly pressed?: boolean;
  readonly onClick: () => unknown;
  readonly children: ComponentChildren;
}

export function Button({ id, icon, look = '', pressed, onClick, children }: ButtonProps) {
  return (
    <button type="button" class={`button ${look}`} data-testid={id} aria-pressed={pressed} onClick={onClick}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface FoldProps extends Pick<ButtonProps, 'id' | 'children'> {
  readonly icon: IconName;
  readonly label: string;
}

/** A line of a menu that opens in place, for what is seldom needed. */
export function Fold({ id, icon, label, children }: FoldProps) {
  return (
    <details class="fold">
      <summary class="button item" data-testid={id}>
        <Icon name={icon} />
        <span>{label}</span>
        <Icon name="down" />
      </summary>
      {children}
    </details>
  );
}

interface SettingProps<Value> {
  readonly id: string;
  readonly label: string;
  readonly help?: string;
  readonly value: Value;
  /** True of a value that cannot be chosen now. */
  readonly isBarred?: (value: Value) => boolean;
  /** Without this, the value is only shown. */
  readonly onChange: ((value: Value) => unknown) | undefined;
}

export function Caption({
  label,
  help,
  id,
}: Pick<SettingProps<unknown>, 'label' | 'help'> & { readonly id?: string }) {
  return (
    <span class="caption">
      <span id={id}>{label}</span>
      {help && <span class="muted">{help}</span>}
    </span>
  );
}

export function Shown({ id, label, help, value }: Omit<SettingProps<string>, 'onChange' | 'isBarred'>) {
  return (
    <div class="setting">
      <Caption label={label} help={help} />
      <strong data-testid={id}>{value}</strong>
    </div>
  );
}

export function Switch({ value, isBarred, onChange, ...setting }: SettingProps<boolean>) {
  const words = spoken('app');
  if (!onChange) return <Shown {...setting} value={value ? words.yes : words.no} />;
  return (
    <label class="setting">
      <Caption label={setting.label} help={setting.help} />
      <input
        type="checkbox"
        role="switch"
        class="switch"
        data-testid={setting.id}
        checked={value}
        disabled={isBarred?.(!value)}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}

interface ChoiceProps<Value> extends SettingProps<Value> {
  readonly values: readonly Value[];
  readonly word: (value: Value) => string;
}

export function Choice<Value>({ value, values, word, isBarred, onChange, ...setting }: ChoiceProps<Value>) {
  if (!onChange) return <Shown {...setting} value={word(value)} />;
  const offered = values.includes(value) ? values : [...values, value];
  return (
    <label class="setting">
      <Caption label={setting.label} help={setting.help} />
      <span class="select">
        <select
          data-testid={setting.id}
          value={String(value)}
          onChange={({ currentTarget }) => onChange(offered[currentTarget.selectedIndex] ?? value)}
        >
          {offered.map((each) => (
            <option key={String(each)} value={String(each)} disabled={each !== value && isBarred?.(each)}>
              {word(each)}
            </option>
          ))}
        </select>
        <Icon name="down" />
      </span>
    </label>
  );
}

interface StepperProps extends SettingProps<number> {
  readonly min: number;
  readonly max: number;
  readonly word: (value: number) => string;
}

export function Stepper({ value, min, max, word, isBarred, onChange, ...setting }: StepperProps) {
  const words = spoken('app');
  const caption = useId();
  if (!onChange) return <Shown {...setting} value={word(value)} />;
  const isOffered = (next: number) => next >= min && next <= max && !isBarred?.(next);
  const step = (way: 'fewer' | 'more', next: number) => (
    <button
      type="button"
      class="button round"
      data-testid={`${setting.id}-${way}`}
      aria-label={labelled(setting.label, words[way])}
      aria-disabled={!isOffered(next)}
      onClick={() => isOffered(next) && onChange(next)}
    >
      <Icon name={way === 'more' ? 'plus' : 'minus'} />
    </button>
  );
  return (
    <div class="setting" role="group" aria-labelledby={caption}>
      <Caption id={caption} label={setting.label} help={setting.help} />
      <span class="stepper">
        {step('fewer', value - 1)}
        <output data-testid={setting.id} data-value={value}>
          {word(value)}
        </output>
        {step('more', value + 1)}
      </span>
    </div>
  );
}
