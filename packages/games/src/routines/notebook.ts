import { at, chunk } from '@facedown/engine';
import type { Card } from './cards.ts';
import { allows, ROUTINES, type Board, type Lay, type Routine } from './placing.ts';

/** A play, or the board on which a player had none and had to draw. */
export type Note = ({ readonly type: 'play' } & Lay) | ({ readonly type: 'draw' } & Board);

/** What everybody has seen of one player since their routine last changed. */
export interface Page {
  /** The latest notes, oldest first, each as short text so that the view stays small and flat. */
  readonly notes: readonly string[];
  /** How many older notes have dropped off. */
  readonly earlier: number;
  /** The routines that would have forbidden one of the plays, those of dropped notes included. */
  readonly ruledOut: readonly Routine[];
}

export const NOTES_KEPT = 20;
export const BLANK_PAGE: Page = { notes: [], earlier: 0, ruledOut: [] };

/** A play is `R7 B3 0 4`: the card, the card under it, the cell, the mark. A draw is the grid, then the mark. */
function encode(note: Note): string {
  const fields = note.type === 'play' ? [note.card, note.under, note.cell] : [note.grid.join('')];
  return [...fields, note.lastCell].join(' ');
}

function decode(text: string): Note {
  const fields = text.split(' ');
  const lastCell = Number(fields.at(-1));
  if (fields.length === 2) {
    const grid = chunk([...at(fields, 0)], 2).map((letters) => letters.join('') as Card);
    return { type: 'draw', grid, lastCell };
  }
  const [card, under] = fields as [Card, Card];
  return { type: 'play', card, under, cell: Number(fields[2]), lastCell };
}

export function noted(page: Page, note: Note): Page {
  const notes = [...page.notes, encode(note)];
  return {
    notes: notes.slice(-NOTES_KEPT),
    earlier: page.earlier + Math.max(0, notes.length - NOTES_KEPT),
    // A draw rules nothing out for certain, since the hand that could not play is hidden.
    ruledOut: ROUTINES.filter(
      (routine) => page.ruledOut.includes(routine) || (note.type === 'play' && !allows(routine, note)),
    ),
  };
}

/** The notes on one of the view's players, oldest first. */
export function notebook({ notes }: Pick<Page, 'notes'>): Note[] {
  return notes.map(decode);
}
