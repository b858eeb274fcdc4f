import { combinationFault, type Detail, type Options, type OptionValue } from '@facedown/engine';
import { useState } from 'preact/hooks';
import type { GameUi } from '../../board/gameUi.ts';
import { optionWords, rulesInForce, type RulesInForce } from '../../board/houseRules.ts';
import { refusalLine } from '../../shared/words/refusals.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { Room } from '../room/room.ts';

export interface Choices extends ReturnType<typeof rulesInForce> {
  /** Only the options that the host has set. */
  readonly chosen: Options;
  /** Replaces them all. Only the host has this, and only in the lobby. */
  readonly choose: ((chosen: Options) => Promise<void>) | undefined;
}

export function rulesAt(
  room: Room,
  ui: GameUi,
  chosen = room.now.table.chosenOptions,
): ReturnType<typeof rulesInForce> {
  return rulesInForce(room.now.game, ui, chosen, room.now.table.seats.length);
}

/** The table's rules. Quick changes build on one another, without waiting for the server in between. */
export function useChoices(room: Room, ui: GameUi): Choices {
  const { game, table } = room.now;
  const [sent, setSent] = useState<Options>();
  const chosen = sent ?? table.chosenOptions;

  async function choose(next: Options): Promise<void> {
    setSent(next);
    await room.send({ type: 'chooseGame', game: game.id, options: next });
    setSent((latest) => (latest === next ? undefined : latest));
  }

  const editing = room.hosting && table.phase === 'lobby';
  return { ...rulesAt(room, ui, chosen), chosen, choose: editing ? choose : undefined };
}

/** The other option that rules out this value, if one does. */
export function barredBy(
  { game, options }: RulesInForce,
  name: string,
  value: OptionValue,
): string | undefined {
  const fault = combinationFault(game.options, { ...options, [name]: value });
  return fault && String(fault.option === name ? fault.with : fault.option);
}

/** A `bad-option` refusal, with the option's label and the cause. */
export function optionFault(detail: Detail, ui?: GameUi): string {
  const words = spoken('rules');
  const general = refusalLine({ code: 'bad-option', detail });
  if (!ui || !Object.hasOwn(ui.words().options, String(detail.option))) return general;
  const option = optionWords(ui, String(detail.option));
  const { label } = option;
  if (detail.cause === 'conflicts')
    return words.conflict({ label, other: optionWords(ui, String(detail.with)).label });
  if (detail.cause === 'player-count')
    return words.playerCount({ label, counts: String(detail.offered).split(', ') });
  return spoken('board').optionIs({ label, value: option.fault?.(detail) || general });
}
