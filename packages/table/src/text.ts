import { Refusal } from '@facedown/engine';
import { TABLE_LIMITS } from './limits.ts';

/** Controls, half characters, and the marks that turn the direction of the text around them. */
const DISTURBING = /[\p{Cc}\p{Cs}\p{Bidi_Control}\uFEFF]/gu;
/** More marks on one letter than any script uses would spill over the lines nearby. */
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;
const VISIBLE = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
/** A family emoji is eleven code units, yet one character to a reader. */
const UNITS_A_CHARACTER = 12;

const characters = new Intl.Segmenter();

function charactersOf(text: string): string[] {
  return Array.from(characters.segment(text), ({ segment }) => segment);
}

function oneLine(typed: string, kind: 'name' | 'chat', max: number): string {
  const text = typed
    .replace(/[\t-\r]/g, ' ')
    .replace(DISTURBING, '')
    .replace(/\s+/g, ' ')
    .normalize()
    .replace(PILED_MARKS, '$1')
    .trim();
  if (!VISIBLE.test(text)) throw new Refusal(`${kind}-empty`);
  if (text.length > max * UNITS_A_CHARACTER || charactersOf(text).length > max) {
    throw new Refusal(`${kind}-too-long`, { max });
  }
  return text;
}

export function readChat(typed: string): string {
  return oneLine(typed, 'chat', TABLE_LIMITS.chatLength);
}

/** The name as typed, tidied, with a number after it if someone at the table has it already. */
export function readName(typed: string, taken: readonly string[]): string {
  const name = oneLine(typed, 'name', TABLE_LIMITS.nameLength);
  const used = new Set(taken.map((other) => other.toLowerCase()));
  let unique = name;
  for (let number = 2; used.has(unique.toLowerCase()); number++) {
    const room = TABLE_LIMITS.nameLength - ` ${number}`.length;
    unique = `${charactersOf(name).slice(0, room).join('').trim()} ${number}`;
  }
  return unique;
}
