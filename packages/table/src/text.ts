import { Refusal } from '@facedown/engine';
import { TABLE_LIMITS } from './limits.ts';

/** Controls, half characters, and the marks that turn the direction of the text around them. */
const DISTURBING = /[\p{Cc}\p{Cs}\p{Bidi_Control}\uFEFF]/gu;
/** More marks on one letter than any script uses would spill over the lines nearby. */
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;
const VISIBLE = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
/** A family emoji is eleven code units, yet one character to a reader. */
const UNITS_A_CHARACTER = 12;

const segmenter = new Intl.Segmenter();

/** The first characters of a text, as a reader counts them. Each costs a pass over the text, so it stops early. */
export function firstCharacters(text: string, count: number): string[] {
  const characters: string[] = [];
  for (const { segment } of segmenter.segment(text)) {
    if (characters.length === count) break;
    characters.push(segment);
  }
  return characters;
}

/** Typed text as one tidy line of at most `max` characters. Only a title may be empty. */
export function oneLine(typed: string, kind: 'name' | 'chat' | 'title', max: number): string {
  const tooLong = (): Refusal => new Refusal(`${kind}-too-long`, { max });
  const spaced = typed
    .replace(/[\t-\r]/g, ' ')
    .replace(DISTURBING, '')
    .replace(/\s+/g, ' ')
    .trim();
  // Normalizing sorts a run of marks, in time that grows with the square of its length.
  if (spaced.length > max * UNITS_A_CHARACTER) throw tooLong();
  const text = spaced.replace(PILED_MARKS, '$1').normalize().replace(PILED_MARKS, '$1');
  if (!VISIBLE.test(text)) {
    if (kind === 'title') return '';
    throw new Refusal(`${kind}-empty`);
  }
  if (text.length > max && firstCharacters(text, max + 1).length > max) throw tooLong();
  return text;
}

export function readChat(typed: string): string {
  return oneLine(typed, 'chat', TABLE_LIMITS.chatLength);
}
