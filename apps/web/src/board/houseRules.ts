import { defaultOptions, type Game, type Options, type OptionValue } from '@facedown/engine';
import { leftToRight } from '../shared/words/grammar.ts';
import { spoken } from '../shared/words/locale.ts';
import type { GameUi, OptionWords } from './gameUi.ts';

/** A game as some table plays it. */
export interface RulesInForce {
  readonly game: Pick<Game, 'id' | 'options'>;
  readonly ui: Pick<GameUi, 'words' | 'cloth' | 'loadHowToPlay'>;
  /** Every option. */
  readonly options: Options;
  readonly seatCount: number;
}

/** With the default for each option that is not chosen. `players` is clamped to the game's limits. */
export function rulesInForce(
  game: Game,
  ui: GameUi,
  chosen: Options,
  players: number,
): RulesInForce & { readonly game: Game; readonly ui: GameUi } {
  const seatCount = Math.min(Math.max(players, game.seats.min), game.seats.max);
  return { game, ui, seatCount, options: { ...defaultOptions(game.options, seatCount), ...chosen } };
}

export function optionWords(ui: RulesInForce['ui'], name: string): OptionWords {
  return ui.words().options[name] ?? { label: name };
}

export function valueWord(words: OptionWords, value: OptionValue): string {
  if (words.value) return words.value({ value: value as never });
  if (typeof value === 'boolean') return value ? spoken('app').yes : spoken('app').no;
  return leftToRight(String(value));
}

export function applies({ game, options }: Pick<RulesInForce, 'game' | 'options'>, name: string): boolean {
  return game.options[name]?.applies?.(options) ?? true;
}

/** The options that have an effect, and are not as in the usual game. Who deals first is not a rule. */
export function changedOptions(rules: Omit<RulesInForce, 'ui'>): string[] {
  const { game, options, seatCount } = rules;
  const usual = defaultOptions(game.options, seatCount);
  return Object.keys(usual).filter(
    (name) =>
      options[name] !== usual[name] && game.options[name]?.control.kind !== 'seat' && applies(rules, name),
  );
}

/** A short phrase for each way in which these rules differ from the usual game. */
export function differences(rules: RulesInForce): string[] {
  return changedOptions(rules).map((name) => {
    const words = optionWords(rules.ui, name);
    const value = rules.options[name] ?? '';
    return (
      words.phrase?.({ value: value as never }) ??
      spoken('board').optionIs({ label: words.label, value: valueWord(words, value) })
    );
  });
}
