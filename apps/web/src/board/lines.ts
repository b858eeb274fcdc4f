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

/** The awaited people who are away, and for whom no bot plays yet. */
function absentees<K extends Kinds>({ waiting, sitters }: Table<K>): Seat[] {
  return waiting.filter((seat) => sitters[seat]?.away && !sitters[seat].covered);
}

/** Every person whom the table waits for is away. */
function isStalled<K extends Kinds>(table: Table<K>): boolean {
  const { waiting, sitters } = table;
  return absentees(table).length > 0 && waiting.every((seat) => sitters[seat]?.away || sitters[seat]?.bot);
}

/** When a bot next steps in: as the turn clock runs out, or sooner for someone who is away. */
export function deadlineOf<K extends Kinds>(table: Table<K>, clock: number | undefined): number | undefined {
  const covers = isStalled(table) ? absentees(table).map((seat) => table.sitters[seat]?.coverAt) : [];
  const first = Math.min(...[clock, ...covers].map((time) => time ?? Infinity));
  return first < Infinity ? first : undefined;
}

/** What an onlooker is told in place of the game's own prompt, when someone awaited is not playing for themselves. */
function absenceLine<K extends Kinds>(table: Table<K>): string | undefined {
  const words = spoken(BOARD_WORDS);
  const { waiting, sitters, name } = table;
  const absent = absentees(table);
  const [only] = waiting;
  if (absent.length === 0) {
    return waiting.length === 1 && only !== undefined && sitters[only]?.covered
      ? words.botFor(name(only))
      : undefined;
  }
  const away = words.areAway(absent.map(name));
  if (!isStalled(table)) return `${waitingLine(table)} ${away}`;
  return `${away} ${absent.some((seat) => sitters[seat]?.coverAt) ? words.botSoon : words.noBot}`;
}

export function pausedLine<K extends Kinds>(table: Table<K>): string {
  const words = spoken(BOARD_WORDS);
  const away = table.waiting.filter((seat) => table.sitters[seat]?.away);
  return away.length > 0 ? `${words.areAway(away.map(table.name))} ${words.pausedNoBot}` : words.paused;
}

export function promptLine<K extends Kinds>(front: Front<K>, table: Table<K>): string {
  if (table.result) return winnerLine(table);
  if (table.acting) return isScored(table) ? spoken(BOARD_WORDS).readyPrompt : front.prompt(table);
  return absenceLine(table) ?? (isScored(table) ? waitingLine(table) : front.prompt(table));
}

/** A seat's name for a screen reader, with what its avatar shows of the person's presence. */
export function seatLabel<K extends Kinds>({ sitters, name }: Table<K>, seat: Seat): string {
  const words = spoken(BOARD_WORDS);
  if (sitters[seat]?.covered) return `${name(seat)} (${words.covered})`;
  return sitters[seat]?.away ? `${name(seat)} (${words.away})` : name(seat);
}
