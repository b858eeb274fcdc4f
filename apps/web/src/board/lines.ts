import type { Kinds, Seat } from '@facedown/engine';
import { spoken } from '../words/locale.ts';
import type { Front, Table } from './front.ts';
import { isScored } from './table.ts';
import { BOARD_WORDS } from './words.ts';

export function refusalLine<K extends Kinds>(front: Front<K>, code: string): string {
  const words = spoken(BOARD_WORDS);
  const known = new Map<string, string>(
    Object.entries({ ...words.refusals, ...spoken(front.words).refusals }),
  );
  return known.get(code) ?? words.failed;
}

export function waitingLine<K extends Kinds>(table: Table<K>): string {
  return spoken(BOARD_WORDS).waitingFor(table.waiting.map(table.name));
}

export function winnerLine<K extends Kinds>({ result, seat, name }: Table<K>): string {
  const winners = result?.winners ?? [];
  const words = spoken(BOARD_WORDS);
  return winners.length === 1 && winners[0] === seat ? words.youWin : words.wins(winners.map(name));
}

export function roundLine<K extends Kinds>(front: Front<K>, { game, view }: Table<K>): string {
  const { round, rounds } = game.progress(view.shared);
  return spoken(BOARD_WORDS).roundOf(spoken(front.words).round, round, rounds);
}

export function promptLine<K extends Kinds>(front: Front<K>, table: Table<K>): string {
  if (table.result) return winnerLine(table);
  if (!isScored(table)) return front.prompt(table);
  return table.acting ? spoken(BOARD_WORDS).readyPrompt : waitingLine(table);
}

/** A seat's name for a screen reader, with what its avatar shows of the person's presence. */
export function seatLabel<K extends Kinds>({ sitters, name }: Table<K>, seat: Seat): string {
  const words = spoken(BOARD_WORDS);
  if (sitters[seat]?.covered) return `${name(seat)} (${words.covered})`;
  return sitters[seat]?.away ? `${name(seat)} (${words.away})` : name(seat);
}
